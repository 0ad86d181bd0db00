"""Writes the encoder as an ONNX graph with int8 matrices, which lie in a file of their own."""

import json
from collections.abc import Iterable
from typing import Any

import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from encoder import HEAD_WIDTH, NORM_EPSILON, PUBLISHED_NAMES, Encoder, Layer, Product
from ranges import InputRange

WEIGHTS_FILE = "encoder.bin"
# Seven-bit weights cannot overflow the 16-bit sums of x86 processors without VNNI.
LARGEST_WEIGHT, LARGEST_EMBEDDING = 63, 127
MICROSOFT = "com.microsoft"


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
        self.idle: dict[str, str] = {}

    def node(self, operator: str, inputs: Iterable[str], **attributes: Any) -> str:
        name = f"{operator}{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, list(inputs), [name], **attributes))
        return name

    def constant(self, value: Tensor, name: str = "") -> str:
        """restore.py finds the learned ones by name."""
        self.constants.append(numpy_helper.from_array(value.detach().numpy(), name or f"constant{len(self.constants)}"))
        return self.constants[-1].name

    def external(self, name: str, value: Tensor) -> str:
        tensor = numpy_helper.from_array(value.detach().contiguous().numpy(), name)
        self.offsets[name] = len(self.weights)
        onnx.external_data_helper.set_external_data(tensor, WEIGHTS_FILE, len(self.weights), len(tensor.raw_data))
        self.weights += tensor.raw_data + bytes(-len(tensor.raw_data) % 64)
        tensor.ClearField("raw_data")
        self.constants.append(tensor)
        return name

    def rounded(self, values: str, step: float, zero_point: int) -> str:
        return self.node("QuantizeLinear", [values, *self.scale_and_zero(step, zero_point)])

    def multiplied(self, given: str, step: float, zero_point: int, weights: tuple[str, str], bias: str) -> str:
        scale, zero = self.scale_and_zero(step, zero_point)
        inputs = [given, weights[0], scale, weights[1], zero, "", bias]
        return self.node("MatMulIntegerToFloat", inputs, domain=MICROSOFT)

    def scale_and_zero(self, step: float, zero_point: int) -> tuple[str, str]:
        return self.constant(torch.tensor(step)), self.constant(torch.tensor(zero_point, dtype=torch.uint8))

    def products(self, name: str, module: Product, values: str) -> list[str]:
        """One for each of the published matrices that the module holds."""
        step, zero_point, repeated, spans, mean = self.ranges[name]
        given = self.rounded(values, step, zero_point)
        if repeated:
            large = self.node("Gather", [values, self.constant(torch.tensor(repeated, dtype=torch.int32))], axis=2)
            shifted = self.node("Sub", [large, self.constant(torch.tensor(spans) * 255 * step)])
            given = self.node("Concat", [given, self.rounded(shifted, step, zero_point)], axis=2)
        # A span that its channel does not reach reads as that end of the range.
        idle = torch.tensor([((0 if span > 0 else 255) - zero_point) * step for span in spans])
        self.idle[name] = json.dumps(idle.tolist())
        parts, results = len(PUBLISHED_NAMES[name.split(".")[-1]]), []
        for part, (matrix, bias) in enumerate(zip(module.merged().chunk(parts), module.bias.chunk(parts), strict=True)):
            rounded, scales = rounded_rows(torch.cat([matrix, matrix[:, repeated]], dim=1), LARGEST_WEIGHT)
            # The bias also takes back what rounding the weights does to the mean output.
            bias = bias + matrix @ mean - (rounded * scales[:, None]) @ torch.cat([mean, idle])
            weights = self.external(f"{name}.{part}.rounded", rounded.T), self.external(f"{name}.{part}.scales", scales)
            results.append(
                self.multiplied(given, step, zero_point, weights, self.constant(bias, f"{name}.{part}.bias"))
            )
        return results

    def add_and_norm(self, name: str, norm: nn.LayerNorm, values: str, added: str) -> str:
        # Not the fused SkipLayerNormalization, whose CPU kernel would make the whole encoder a fifth slower.
        learned = [self.constant(value, f"{name}.{kind}") for kind, value in norm.named_parameters()]
        inputs = [self.node("Add", [values, added]), *learned]
        return self.node("LayerNormalization", inputs, epsilon=NORM_EPSILON)

    def embeddings(self, encoder: Encoder) -> str:
        rounded, scales = rounded_rows(encoder.pieces.weight, LARGEST_EMBEDDING)
        rows = self.node("Gather", [self.external("pieces.rounded", rounded), "pieces"])
        scale = self.node("Gather", [self.external("pieces.scales", scales[:, None]), "pieces"])
        pieces = self.node("Mul", [self.node("Cast", [rows], to=TensorProto.FLOAT), scale])
        hints = self.node("Gather", [self.constant(encoder.hints.weight, "hints.weight"), "hints"])
        bounds = [self.constant(torch.tensor([0])), self.node("Shape", ["pieces"])]
        positions = self.node("Cast", [self.constant(encoder.positions.weight.half())], to=TensorProto.FLOAT)
        added = self.node("Add", [hints, self.node("Slice", [positions, *bounds])])
        return self.add_and_norm("norm", encoder.norm, pieces, added)

    def attention(self, projected: list[str], heads: int) -> str:
        return self.node("MultiHeadAttention", projected, domain=MICROSOFT, num_heads=heads)

    def layer(self, name: str, layer: Layer, states: str) -> str:
        projected = self.products(f"{name}.project", layer.project, states)
        attended = self.attention(projected, layer.merge.in_features // HEAD_WIDTH)
        [merged] = self.products(f"{name}.merge", layer.merge, attended)
        states = self.add_and_norm(f"{name}.attention_norm", layer.attention_norm, merged, states)
        widened = self.node("Gelu", self.products(f"{name}.widen", layer.widen, states), domain=MICROSOFT)
        [narrowed] = self.products(f"{name}.narrow", layer.narrow, widened)
        return self.add_and_norm(f"{name}.output_norm", layer.output_norm, narrowed, states)

    def model(self, encoder: Encoder) -> onnx.ModelProto:
        first = self.constant(torch.tensor([0]))
        states = self.node("Unsqueeze", [self.embeddings(encoder), first])
        for name, layer in encoder.named_modules():
            if isinstance(layer, Layer):
                states = self.layer(name, layer, states)
        self.nodes.append(helper.make_node("Squeeze", [states, first], ["states"]))
        inputs = [helper.make_tensor_value_info(name, TensorProto.INT32, ["length"]) for name in ("pieces", "hints")]
        output = helper.make_tensor_value_info("states", TensorProto.FLOAT, ["length", encoder.pieces.embedding_dim])
        graph = helper.make_graph(self.nodes, "encoder", inputs, [output], self.constants)
        versions = [helper.make_opsetid("", 20), helper.make_opsetid(MICROSOFT, 1)]
        model = helper.make_model(graph, opset_imports=versions, ir_version=9)
        helper.set_model_props(model, self.idle)
        return model
