"""Keeps the shapes of matrix products few. oneDNN compiles a kernel for each, which takes longer than running it."""

from torch import Tensor, nn
from torch.nn import functional

WINDOW_STEP, ROW_STEP = 16, 64


def padded_windows(lengths: list[int]) -> list[int]:
    padded = [length + -length % WINDOW_STEP for length in lengths]
    padded[padded.index(min(padded))] += padding(sum(padded))
    return padded


def padding(rows: int) -> int:
    """What takes `rows` to the next of 16 sizes between two powers of two."""
    return -rows % max(ROW_STEP, (1 << rows.bit_length()) // 32)


class Linear(nn.Linear):
    def forward(self, values: Tensor) -> Tensor:
        if not self.training or not padding(len(values)):
            return super().forward(values)
        return super().forward(functional.pad(values, (0, 0, 0, padding(len(values)))))[: len(values)]
