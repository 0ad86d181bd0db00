"""Distillation: a student learns the large network's answers and vectors, on any text."""

import torch
from torch import nn

from batches import Batch, masked
from losses import Losses, taught_losses
from network import Network, Reading

STATES_WEIGHT = 2.0


class Teacher:
    def __init__(self, network: Network, student: Network, is_new: bool) -> None:
        self.network = network.eval().requires_grad_(False)
        self.student = student
        self.projection = nn.Linear(len(student.tagger.centre), len(network.tagger.centre))
        self.projection.to(student.tagger.centre.device)
        if is_new:
            # The student learns to give the teacher's word vectors, so the heads above them suit it from the start.
            student.linker.load_state_dict(network.linker.state_dict())
            own = student.tagger.state_dict()
            fitting = {
                name: value for name, value in network.tagger.state_dict().items() if value.shape == own[name].shape
            }
            student.tagger.load_state_dict(fitting, strict=False)

    def teach(self, batch: Batch) -> tuple[Reading, Losses]:
        with torch.no_grad():
            taught: Reading = self.network(batch)
        reading: Reading = self.student(masked(batch), taught.chosen)
        own = self.projection(self.student.tagger.standardised(reading.states))
        distance = (own - self.network.tagger.standardised(taught.states)).square().mean(2)
        states = STATES_WEIGHT * (distance * (batch.pieces[..., 0] > 1)).sum()
        return reading, taught_losses(self.student, reading, taught, batch) | {"taught states": states}
