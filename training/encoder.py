"""The pretrained encoder, written out so that windows of different lengths share one matrix."""

import json
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from precision import PRECISION
from shapes import padded_windows

BASE_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WIDTH, HEADS, LAYERS, POSITIONS = 384, 12, 12, 512
HINT_BUCKETS = 4096  # as in src/analyse/model/input.ts


class Dropout(nn.Module):
    """Takes masks from a pool, because drawing random numbers costs a CPU as much as the layer they are for."""

    pool = (torch.rand(1 << 22) >= 0.1).to(PRECISION) / 0.9

    def forward(self, values: Tensor) -> Tensor:
        if not self.training:
            return values
        start = int(torch.randint(len(self.pool) - values.numel(), ()))
        return values * self.pool[start : start + values.numel()].view(values.shape)


class Attention(nn.Module):
    def forward(self, projected: Tensor, mask: Tensor | None = None) -> Tensor:
        query, key, value = projected.view(-1, 3, HEADS, WIDTH // HEADS).permute(1, 2, 0, 3).unbind()
        scores = (query * (WIDTH // HEADS) ** -0.5) @ key.transpose(1, 2)
        weights = torch.softmax(scores if mask is None else scores.add_(mask), dim=-1)
        return (weights @ value).transpose(0, 1).reshape(-1, WIDTH)


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.project = nn.Linear(WIDTH, 3 * WIDTH)
        self.attention = Attention()
        self.merge = nn.Linear(WIDTH, WIDTH)
        self.attention_norm = nn.LayerNorm(WIDTH, eps=1e-12)
        self.widen = nn.Linear(WIDTH, 4 * WIDTH)
        self.narrow = nn.Linear(4 * WIDTH, WIDTH)
        self.output_norm = nn.LayerNorm(WIDTH, eps=1e-12)
        self.dropout = Dropout()

    def forward(self, states: Tensor, masks: list[Tensor] | None) -> Tensor:
        projected = self.project(states)
        if masks is None:
            attended = self.attention(projected)
        else:
            attended = torch.cat(list(map(self.attention, projected.split([len(mask) for mask in masks]), masks)))
        states = self.attention_norm(states + self.dropout(self.merge(attended)))
        output: Tensor = self.output_norm(states + self.dropout(self.narrow(functional.gelu(self.widen(states)))))
        return output


class Encoder(nn.Module):
    def __init__(self, pieces: int) -> None:
        super().__init__()
        self.pieces = nn.Embedding(pieces, WIDTH).requires_grad_(False)
        self.positions = nn.Embedding(POSITIONS, WIDTH).requires_grad_(False)
        self.hints = nn.Embedding(HINT_BUCKETS, WIDTH, padding_idx=0)
        nn.init.zeros_(self.hints.weight)
        self.norm = nn.LayerNorm(WIDTH, eps=1e-12)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.dropout = Dropout()

    def forward(self, pieces: Tensor, hints: Tensor, lengths: list[int] | None = None) -> Tensor:
        """Encodes one window, or several laid end to end when `lengths` is given."""
        positions = torch.cat([torch.arange(length) for length in lengths or [pieces.shape[0]]])
        states: Tensor = self.pieces(pieces) + self.positions(positions) + self.hints(hints).sum(1)
        states = self.dropout(self.norm(states))
        if lengths is None:
            return self.transform(states, None)
        sizes = padded_windows(lengths)
        is_piece = torch.cat([torch.arange(size) < length for size, length in zip(sizes, lengths, strict=True)])
        rows = is_piece.nonzero()[:, 0]
        masks = torch.where(is_piece, 0, -1e4).to(states.dtype).split(sizes)
        padded = states.new_zeros(len(is_piece), WIDTH).index_copy(0, rows, states)
        return self.transform(padded, list(masks)).index_select(0, rows)

    def transform(self, states: Tensor, masks: list[Tensor] | None) -> Tensor:
        # The lower layers change least, so most steps save the time of their gradients.
        fixed = LAYERS // 2 if self.training and torch.rand(()) < 0.5 else 0
        with torch.no_grad():
            for layer in self.layers[:fixed]:
                states = layer(states, masks)
        for layer in self.layers[fixed:]:
            states = layer(states, masks)
        return states

    def load_pretrained(self, pieces: list[str]) -> None:
        base = load_file(hf_hub_download(BASE_MODEL, "model.safetensors"))
        tokenizer = json.loads(Path(hf_hub_download(BASE_MODEL, "tokenizer.json")).read_text(encoding="utf-8"))
        rows = {piece: row for row, (piece, _) in enumerate(tokenizer["model"]["vocab"])}
        state = {
            "pieces.weight": base["embeddings.word_embeddings.weight"][[rows[piece] for piece in pieces]],
            "positions.weight": base["embeddings.position_embeddings.weight"]
            + base["embeddings.token_type_embeddings.weight"][0],
            "hints.weight": self.hints.weight,
        }
        sources = {
            "project": ["attention.self.query", "attention.self.key", "attention.self.value"],
            "merge": ["attention.output.dense"],
            "attention_norm": ["attention.output.LayerNorm"],
            "widen": ["intermediate.dense"],
            "narrow": ["output.dense"],
            "output_norm": ["output.LayerNorm"],
        }
        for kind in ("weight", "bias"):
            state[f"norm.{kind}"] = base[f"embeddings.LayerNorm.{kind}"]
            for layer in range(LAYERS):
                for name, parts in sources.items():
                    tensors = [base[f"encoder.layer.{layer}.{part}.{kind}"] for part in parts]
                    state[f"layers.{layer}.{name}.{kind}"] = torch.cat(tensors)
        self.load_state_dict(state)
