"""Distillation: a student learns a model folder's answers and vectors, on the texts that its encoder has read."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from batches import Batch
from examples import Example
from frozen import FrozenEncoder
from head_graphs import restored_heads
from losses import Losses, taught_losses
from network import Network, Reading
from transfer import least_squares

STATES_WEIGHT = 2.0


class Teacher:
    def __init__(self, folder: Path, cache: Path, student: Network, reads_new: bool) -> None:
        self.encoder, self.student, self.reads_new = FrozenEncoder(folder, cache), student, reads_new
        self.network = restored_heads(folder).eval().requires_grad_(False).to(student.tagger.centre.device)
        self.projection = nn.Linear(len(student.tagger.centre), len(self.network.tagger.centre))
        self.projection.to(student.tagger.centre.device)

    def states(self, example: Example) -> NDArray[np.float16]:
        """Reading a text takes the teacher longer than learning it takes the student, so by default it reads none."""
        if self.reads_new or self.encoder.path(example).exists():
            return self.encoder(example)
        return np.zeros((len(example.pieces), self.projection.out_features), np.float16)

    def pairs(self, states: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
        """The student's and the teacher's vector for each piece."""
        return self.student.tagger.standardised(states), self.network.tagger.standardised(batch.states.float())

    @torch.no_grad()
    def align(self, batches: Iterable[Batch]) -> None:
        """A random projection would send the student noise until it had been learned."""
        read = [[each[is_read(batch)] for each in self.pairs(self.student.encode(batch), batch)] for batch in batches]
        own, taught = (torch.cat(each).float() for each in zip(*read, strict=True))
        with torch.autocast(own.device.type, enabled=False):
            weight, bias = least_squares(own, taught)
        self.projection.load_state_dict({"weight": weight, "bias": bias})

    def losses(self, reading: Reading, batch: Batch) -> Losses:
        read = is_read(batch)
        if not read.any():
            return {}
        with torch.no_grad():
            taught: Reading = self.network(batch, reading.chosen)
        own, wanted = self.pairs(reading.states, batch)
        states = STATES_WEIGHT * ((self.projection(own) - wanted).square().mean(2) * read).sum()
        is_taught = read.gather(1, batch.slots[..., 0]) & (batch.slots[..., 4] >= 0)
        return taught_losses(self.student, reading, taught, is_taught) | {"taught states": states}


def is_read(batch: Batch) -> Tensor:
    return batch.states[..., :8].any(2)
