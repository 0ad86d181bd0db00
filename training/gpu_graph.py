"""The encoder for WebGPU, on the same weights file."""

import torch

from encoder import HEAD_WIDTH
from encoder_graph import Graph


class GpuGraph(Graph):
    """WebGPU has no product of bytes. This graph multiplies floats, but rounds alike to give the same answers."""

    def rounded(self, values: str, step: float, zero_point: int) -> str:
        def applied(operator: str, to: str, *numbers: float) -> str:
            return self.node(operator, [to, *(self.constant(torch.tensor(float(each))) for each in numbers)])

        steps = applied("Floor", applied("Add", applied("Div", values, step), 0.5))
        return applied("Mul", applied("Clip", steps, -zero_point, 255 - zero_point), step)

    def multiplied(self, given: str, step: float, zero_point: int, weights: tuple[str, str], bias: str) -> str:
        product = self.node("MatMul", [given, self.node("DequantizeLinear", weights, axis=1)])
        return self.node("Add", [product, bias])

    def attention(self, projected: list[str], heads: int) -> str:
        """The fused operator gives wrong sums from 32 pieces up, at least on Chromium's software adapter."""

        def reshaped(values: str, *shape: int) -> str:
            return self.node("Reshape", [values, self.constant(torch.tensor(shape))])

        query, key, value = (
            self.node("Transpose", [reshaped(each, -1, heads, HEAD_WIDTH)], perm=order)
            for each, order in zip(projected, ([1, 0, 2], [1, 2, 0], [1, 0, 2]), strict=True)
        )
        scores = self.node("MatMul", [self.node("Mul", [query, self.constant(torch.tensor(HEAD_WIDTH**-0.5))]), key])
        attended = self.node("MatMul", [self.node("Softmax", [scores], axis=2), value])
        return reshaped(self.node("Transpose", [attended], perm=[1, 0, 2]), 1, -1, heads * HEAD_WIDTH)
