"""Writes the encoder as an ONNX graph with int8 matrices, which lie in a file of their own.

A few of XLM-RoBERTa's channels are tens of times larger than the rest, and one byte cannot hold both. So each product
takes its largest input channels in float, and rounds the others within a range that was measured on text.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from batches import Batch
from encoder import HEAD_WIDTH, NORM_EPSILON, Encoder, Layer, Product

WEIGHTS_FILE = "encoder.bin"
FLOAT_CHANNELS = {"project": 16, "merge": 0, "widen": 16, "narrow": 16}
# Seven-bit weights cannot overflow the 16-bit sums of x86 processors without VNNI.
LARGEST_WEIGHT, LARGEST_EMBEDDING = 63, 127
MICROSOFT = "com.microsoft"


class InputRange(NamedTuple):
    float_channels: list[int]
    step: float
    zero_point: int


def best_range(values: Tensor, float_channels: int) -> InputRange:
    """Clipping the rarest values buys finer steps for all the others."""
    largest = values.abs().amax(0).topk(float_channels).indices.sort().values
    rest = values.index_fill(1, largest, 0)
    lowest, highest = float(rest.min()), float(rest.max())

    def error(low: float, high: float) -> float:
        step, sample = (high - low) / 255, rest[::3]
        return float(((sample.clamp(low, high) / step).round() * step - sample).square().mean())

    # GELU's output has no negative tail to clip.
    ranges = [(min(lowest * share, max(lowest, -0.2)), highest * share) for share in (1, 0.8, 0.65, 0.5, 0.4)]
    low, high = min(ranges, key=lambda each: error(*each))
    step = (high - low) / 255
    return InputRange(largest.tolist(), step, round(-low / step))


@torch.no_grad()
def input_ranges(encoder: Encoder, batch: Batch) -> dict[str, InputRange]:
    ranges: dict[str, InputRange] = {}
    is_piece = batch.pieces[..., 3] >= 0
    for name, module in encoder.named_modules():

        def measure(_: nn.Module, inputs: tuple[Tensor], name: str = name) -> None:
            ranges[name] = best_range(inputs[0][is_piece], FLOAT_CHANNELS[name.split(".")[-1]])

        if isinstance(module, Product):
            module.register_forward_pre_hook(measure)
    encoder(*batch.pieces.unbind(2))
    return ranges


def rounded_rows(matrix: Tensor, largest: int) -> tuple[Tensor, Tensor]:
    scales = matrix.abs().amax(1).clamp(min=1e-9) / largest
    return (matrix / scales[:, None]).round().to(torch.int8), scales


class Graph:
    def __init__(self, ranges: dict[str, InputRange]) -> None:
        self.ranges = ranges
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self.weights = bytearray()
        self.offsets: dict[str, int] = {}

    def node(self, operator: str, inputs: Iterable[str], outputs: int = 1, **attributes: Any) -> str:
        names = [f"{operator}{len(self.nodes)}" + (f".{index}" if index else "") for index in range(outputs)]
        self.nodes.append(helper.make_node(operator, list(inputs), names, **attributes))
        return names[0]

    def constant(self, value: Tensor) -> str:
        self.constants.append(numpy_helper.from_array(value.detach().numpy(), f"constant{len(self.constants)}"))
        return self.constants[-1].name

    def external(self, name: str, value: Tensor) -> str:
        tensor = numpy_helper.from_array(value.detach().contiguous().numpy(), name)
        self.offsets[name] = len(self.weights)
        onnx.external_data_helper.set_external_data(tensor, WEIGHTS_FILE, len(self.weights), len(tensor.raw_data))
        self.weights += tensor.raw_data + bytes(-len(tensor.raw_data) % 64)
        tensor.ClearField("raw_data")
        self.constants.append(tensor)
        return name

    def product(self, name: str, module: Product, values: str) -> str:
        channels, step, zero_point = self.ranges[name]
        matrix, index = module.merged(), torch.tensor(channels, dtype=torch.long)
        rounded, scales = rounded_rows(matrix.index_fill(1, index, 0), LARGEST_WEIGHT)
        scale, zero = self.constant(torch.tensor(step)), self.constant(torch.tensor(zero_point, dtype=torch.uint8))
        weights = [self.external(f"{name}.rounded", rounded.T), scale, self.external(f"{name}.scales", scales)]
        inputs = [self.node("QuantizeLinear", [values, scale, zero]), *weights, zero, "", self.constant(module.bias)]
        result = self.node("MatMulIntegerToFloat", inputs, domain=MICROSOFT)
        if not channels:
            return result
        largest = self.node("Gather", [values, self.constant(index)], axis=1)
        return self.node("Gemm", [largest, self.external(f"{name}.floats", matrix[:, index].T), result])

    def add_and_norm(self, norm: nn.LayerNorm, values: str, added: str) -> str:
        # Not the fused SkipLayerNormalization, whose CPU kernel would make the whole encoder a fifth slower.
        inputs = [self.node("Add", [values, added]), self.constant(norm.weight), self.constant(norm.bias)]
        return self.node("LayerNormalization", inputs, epsilon=NORM_EPSILON)

    def embeddings(self, encoder: Encoder) -> str:
        rounded, scales = rounded_rows(encoder.pieces.weight, LARGEST_EMBEDDING)
        rows = self.node("Gather", [self.external("pieces.rounded", rounded), "pieces"])
        scale = self.node("Gather", [self.external("pieces.scales", scales[:, None]), "pieces"])
        pieces = self.node("Mul", [self.node("Cast", [rows], to=TensorProto.FLOAT), scale])
        hints = self.node("Gather", [self.constant(encoder.hints.weight), "hints"])
        bounds = [self.constant(torch.tensor([0])), self.node("Shape", ["pieces"])]
        positions = self.node("Slice", [self.constant(encoder.positions.weight.half()), *bounds])
        added = self.node("Add", [hints, self.node("Cast", [positions], to=TensorProto.FLOAT)])
        return self.add_and_norm(encoder.norm, pieces, added)

    def layer(self, name: str, layer: Layer, states: str) -> str:
        first = self.constant(torch.tensor([0]))
        projected = self.node("Unsqueeze", [self.product(f"{name}.project", layer.project, states), first])
        query = self.node("Split", [projected], outputs=3, axis=2, num_outputs=3)
        heads = layer.merge.in_features // HEAD_WIDTH
        attended = self.node(
            "MultiHeadAttention", [query, f"{query}.1", f"{query}.2"], domain=MICROSOFT, num_heads=heads
        )
        merged = self.product(f"{name}.merge", layer.merge, self.node("Squeeze", [attended, first]))
        states = self.add_and_norm(layer.attention_norm, merged, states)
        widened = self.node("Gelu", [self.product(f"{name}.widen", layer.widen, states)], domain=MICROSOFT)
        return self.add_and_norm(layer.output_norm, self.product(f"{name}.narrow", layer.narrow, widened), states)

    def model(self, encoder: Encoder) -> onnx.ModelProto:
        states = self.embeddings(encoder)
        for name, layer in encoder.named_modules():
            if isinstance(layer, Layer):
                states = self.layer(name, layer, states)
        self.nodes.append(helper.make_node("Identity", [states], ["states"]))
        inputs = [helper.make_tensor_value_info(name, TensorProto.INT32, ["length"]) for name in ("pieces", "hints")]
        output = helper.make_tensor_value_info("states", TensorProto.FLOAT, ["length", encoder.pieces.embedding_dim])
        graph = helper.make_graph(self.nodes, "encoder", inputs, [output], self.constants)
        versions = [helper.make_opsetid("", 20), helper.make_opsetid(MICROSOFT, 1)]
        return helper.make_model(graph, opset_imports=versions, ir_version=9)
