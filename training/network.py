"""The encoder, the tagger and the linker as one network, for training. The product runs them as three graphs."""

from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from batches import Batch
from encoder import Encoder, Product
from linker import Linked, Linker
from mentions import Chosen, choose
from tagger import IMPOSSIBLE, Labels, Slots, Tagged, Tagger


class Reading(NamedTuple):
    states: Tensor
    vectors: Tensor
    tagged: Tagged
    tags: Tensor
    """[row, slot, head, value]"""
    chosen: Chosen
    linked: Linked


class Network(nn.Module):
    def __init__(self, encoder: Encoder | None, width: int, labels: Labels) -> None:
        """Without an encoder, each batch must bring its states."""
        super().__init__()
        self.labels = labels
        self.encoder = encoder
        self.tagger = Tagger(width, labels)
        self.linker = Linker()
        counts = torch.tensor([len(head["values"]) for head in labels["tags"]])
        value = torch.arange(int(counts.max()))
        self.no_value = nn.Buffer(value >= counts[:, None], persistent=False)
        columns = (counts.cumsum(0) - counts)[:, None] + value
        self.columns = nn.Buffer(columns.masked_fill(self.no_value, 0).flatten(), persistent=False)

    def encode(self, batch: Batch) -> Tensor:
        states: Tensor = self.encoder(*batch.pieces.unbind(2)) if self.encoder else batch.states.float()
        return states

    def forward(self, batch: Batch, chosen: Chosen | None = None, corrected: bool = True) -> Reading:
        """Links the given mentions, or else those that it finds, `corrected` by the labels or not."""
        states, slots = self.encode(batch), Slots(*batch.slots.unbind(2))
        vectors = self.tagger.word_vectors(states, slots)
        tagged: Tagged = self.tagger(vectors, slots.sentence)
        tags = tagged.tags.float().index_select(2, self.columns).unflatten(2, self.no_value.shape)
        tags = tags.masked_fill(self.no_value, IMPOSSIBLE)
        if chosen is None:
            best = zip(self.labels["tags"], tags.argmax(3).flatten(0, 1).unbind(1), strict=True)
            chosen = choose({head["name"]: values for head, values in best}, batch, corrected)
        words = tagged.words.flatten(0, 1).index_select(0, chosen.slots.flatten()).unflatten(0, chosen.slots.shape)
        return Reading(states, vectors, tagged, tags, chosen, self.linker(words, chosen.mentions))

    @torch.no_grad()
    def standardise(self, batch: Batch) -> None:
        states = self.encode(batch)[batch.pieces[..., 0] > 1].float()
        self.tagger.centre.copy_(states.mean(0))
        self.tagger.spread.copy_(states.std(0))

    def save(self, path: Path) -> None:
        """All but the published weights that no training changes."""
        published = {"encoder.pieces.weight", "encoder.positions.weight"}
        published |= {
            f"{name}.weight" for name, each in self.named_modules() if isinstance(each, Product) and each.rank
        }
        save_file(
            {name: value.contiguous() for name, value in self.state_dict().items() if name not in published}, path
        )

    def load(self, path: Path) -> "Network":
        self.load_state_dict(load_file(path), strict=False)
        return self
