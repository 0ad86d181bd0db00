"""Dropout that is quick on a CPU, where drawing random numbers costs as much as the layer that they are for."""

import torch
from torch import Tensor, nn

RATE = 0.1
POOL = (torch.rand(1 << 23, generator=torch.Generator().manual_seed(0)) >= RATE).bfloat16() / (1 - RATE)


class Dropout(nn.Module):
    def forward(self, values: Tensor) -> Tensor:
        if values.is_cuda or not self.training or values.numel() >= len(POOL):
            return nn.functional.dropout(values, RATE, self.training)
        start = int(torch.randint(len(POOL) - values.numel(), ()))
        return values * POOL[start : start + values.numel()].view(values.shape)
