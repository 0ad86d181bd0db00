"""XLM-RoBERTa's lower layers, written out so that several windows can share a row of the batch."""

from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

POSITIONS, HEAD_WIDTH, NORM_EPSILON = 512, 64, 1e-5
HINTS = 64  # room for those of input.ts


class Size(NamedTuple):
    repository: str
    revision: str
    layers: int
    width: int
    rank: int
    """Above 0 the published matrices stay as they are, and each learns a change of this rank (LoRA)."""


SIZES = {
    "bundled": Size("FacebookAI/xlm-roberta-base", "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089", 8, 768, 0),
    "large": Size("FacebookAI/xlm-roberta-large", "c23d21b0620b635a76227c604d44e43a9f0ee389", 17, 1024, 16),
}

PUBLISHED_NAMES = {
    "project": ["attention.self.query", "attention.self.key", "attention.self.value"],
    "merge": ["attention.output.dense"],
    "attention_norm": ["attention.output.LayerNorm"],
    "widen": ["intermediate.dense"],
    "narrow": ["output.dense"],
    "output_norm": ["output.LayerNorm"],
}


class Product(nn.Linear):
    def __init__(self, inputs: int, outputs: int, rank: int) -> None:
        super().__init__(inputs, outputs)
        self.rank = rank
        if rank:
            self.weight.requires_grad_(False)
            self.down = nn.Parameter(torch.randn(rank, inputs) * inputs**-0.5)
            self.up = nn.Parameter(torch.zeros(outputs, rank))

    def merged(self) -> Tensor:
        return torch.addmm(self.weight, self.up, self.down) if self.rank else self.weight

    def forward(self, values: Tensor) -> Tensor:
        return functional.linear(values, self.merged(), self.bias)


class Layer(nn.Module):
    def __init__(self, size: Size, attended: int, units: int) -> None:
        """`attended` is the width of all attention heads together, and `units` that of the feed-forward part."""
        super().__init__()
        width = size.width
        self.project = Product(width, 3 * attended, size.rank)
        self.merge = Product(attended, width, size.rank)
        self.attention_norm = nn.LayerNorm(width, eps=NORM_EPSILON)
        self.widen = Product(width, units, size.rank)
        self.narrow = Product(units, width, size.rank)
        self.output_norm = nn.LayerNorm(width, eps=NORM_EPSILON)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        states = self.attention_norm(states + self.merge(attend(self.project(states), mask)))
        output: Tensor = self.output_norm(states + self.narrow(functional.gelu(self.widen(states))))
        return output


def attend(projected: Tensor, mask: Tensor) -> Tensor:
    """Written out, and a row at a time to stay in the cache: on a CPU that is three times as quick as the fused one."""
    rows = []
    for row, barred in zip(projected.unflatten(2, (3, -1, HEAD_WIDTH)), mask, strict=True):
        query, key, value = row.permute(1, 2, 0, 3).contiguous().unbind()
        # Softmax ignores what all keys share, and bfloat16 has no digits to spare for it.
        key = key - key.mean(1, keepdim=True).detach()
        scores = torch.baddbmm(barred, query * HEAD_WIDTH**-0.5, key.transpose(1, 2))
        rows.append((scores.softmax(2) @ value).transpose(0, 1))
    return torch.stack(rows).flatten(2)


class Encoder(nn.Module):
    def __init__(self, size: Size, state: dict[str, Tensor]) -> None:
        """Each layer is as wide as its weights in `state`, which may have been pruned."""
        super().__init__()
        self.pieces = nn.Embedding(len(state["pieces.weight"]), size.width).requires_grad_(False)
        self.positions = nn.Embedding(POSITIONS, size.width).requires_grad_(False)
        self.hints = nn.Embedding(HINTS, size.width, padding_idx=0)
        nn.init.zeros_(self.hints.weight)
        self.norm = nn.LayerNorm(size.width, eps=NORM_EPSILON)
        self.layers = nn.ModuleList(
            Layer(size, *(state[f"layers.{layer}.{name}.weight"].shape[1] for name in ("merge", "narrow")))
            for layer in range(size.layers)
        )
        self.load_state_dict(state, strict=False)

    def forward(self, pieces: Tensor, hints: Tensor, positions: Tensor, windows: Tensor) -> Tensor:
        """Each argument has a number for each piece of each row. A piece attends only to its own window."""
        states: Tensor = self.norm(self.pieces(pieces) + self.positions(positions) + self.hints(hints))
        apart = windows[:, None, :, None] != windows[:, None, None, :]
        precision = torch.bfloat16 if torch.is_autocast_enabled(states.device.type) else states.dtype
        mask = apart.to(precision) * -1e4
        for layer in self.layers:
            states = layer(states, mask)
        return states


def load_encoder(work: Path, size: str, checkpoint: Path | None = None) -> Encoder:
    """The published encoder, with whatever the checkpoint has changed."""
    own = load_file(checkpoint) if checkpoint else {}
    changed = {name.removeprefix("encoder."): value for name, value in own.items() if name.startswith("encoder.")}
    return Encoder(SIZES[size], load_file(work / f"{size}-pretrained.safetensors") | changed)
