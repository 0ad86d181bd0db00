"""Writes a checkpoint as a model folder: int8 ONNX graphs, the vocabulary, and the meaning of the outputs."""

import argparse
import json
import os
import shutil
import tempfile
from pathlib import Path
from typing import Any

import onnx
import torch
from torch import Tensor, nn

from encoder import HEADS, WIDTH, Attention
from network import MENTION_FEATURES, MENTION_WIDTH, PAIR_FEATURES, Labels, Network

# Read on import. Without it the runtime stores a device id and uploads usage events.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
from onnxruntime.quantization import QuantType, quantize_dynamic  # noqa: E402


class FromInt32(nn.Module):
    """JavaScript has no cheap 64-bit integers."""

    def __init__(self, inner: nn.Module) -> None:
        super().__init__()
        self.inner = inner

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        outputs: tuple[Tensor, ...] = self.inner(*(x.long() if x.dtype == torch.int32 else x for x in inputs))
        return outputs


class RowQuantized(nn.Module):
    """An embedding table in int8 with a scale for each row. One scale for the whole table costs points of accuracy."""

    def __init__(self, table: Tensor) -> None:
        super().__init__()
        self.scales = nn.Buffer(table.abs().amax(1, keepdim=True).clamp(min=1e-9) / 127)
        self.rows = nn.Buffer((table / self.scales).round().to(torch.int8))

    def forward(self, ids: Tensor) -> Tensor:
        return self.rows[ids].float() * self.scales[ids]


class MultiHeadAttention(torch.autograd.Function):
    """ONNX Runtime's own operator, which never writes out the table of weights."""

    @staticmethod
    def forward(_: Any, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        """Tracing needs only the shape of the result."""
        return value.clone()

    @staticmethod
    def symbolic(graph: Any, query: Any, key: Any, value: Any) -> Any:
        return graph.op("com.microsoft::MultiHeadAttention", query, key, value, num_heads_i=HEADS).setType(value.type())


class FusedAttention(Attention):
    def forward(self, projected: Tensor, mask: Tensor | None = None) -> Tensor:
        parts = projected[None].split(WIDTH, dim=2)
        attended: Tensor = MultiHeadAttention.apply(*parts)  # type: ignore[no-untyped-call]
        return attended.squeeze(0)


def export(module: nn.Module, inputs: dict[str, Tensor], outputs: list[str], path: Path) -> None:
    rows = {name: {0: f"{name}_rows"} for name in [*inputs, *outputs]}
    if "arcs" in rows:
        rows["arcs"][1] = "arcs_rows"
    torch.onnx.export(
        FromInt32(module).eval(),
        tuple(inputs.values()),
        path,
        input_names=list(inputs),
        output_names=outputs,
        dynamic_axes=rows,
        opset_version=20,
        dynamo=False,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that vocabulary.py and prepare.ts wrote to")
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("folder", type=Path, help="the model folder to write")
    arguments = parser.parse_args()

    labels: Labels = json.loads((arguments.work / "labels.json").read_text(encoding="utf-8"))
    state = torch.load(arguments.checkpoint)
    network = Network(len(state["analyser.encoder.pieces.weight"]), labels)
    network.load_state_dict(state)
    encoder = network.analyser.encoder
    for table in ("pieces", "hints"):
        encoder.add_module(table, RowQuantized(encoder.get_parameter(f"{table}.weight").data))
    for layer in encoder.layers:
        layer.add_module("attention", FusedAttention())
    folder: Path = arguments.folder
    folder.mkdir(parents=True, exist_ok=True)

    def zeros(*shape: int, dtype: torch.dtype = torch.int32) -> Tensor:
        return torch.zeros(shape, dtype=dtype)

    with tempfile.TemporaryDirectory() as scratch:
        full = Path(scratch, "analyser.onnx")
        window = {"pieces": zeros(9), "hints": zeros(9, 4), "slots": zeros(7, 5)}
        export(network.analyser, window, ["tags", "lemmas", "arcs", "relations", "views"], full)
        quantize_dynamic(
            full,
            folder / "analyser.onnx",
            op_types_to_quantize=["MatMul"],
            per_channel=True,
            # Seven-bit weights cannot overflow the 16-bit sums of x86 processors without VNNI.
            reduce_range=True,
            weight_type=QuantType.QInt8,
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )
    pairs = {
        "vectors": zeros(3, MENTION_WIDTH, dtype=torch.float32),
        "mentionFeatures": zeros(3, MENTION_FEATURES, dtype=torch.uint8),
        "pairs": zeros(5, 2),
        "pairFeatures": zeros(5, PAIR_FEATURES, dtype=torch.uint8),
    }
    export(network.resolver, pairs, ["scores", "none"], folder / "resolver.onnx")
    shutil.copy(arguments.work / "pieces.json", folder)
    manifest = {"formatVersion": 1, "calibration": {}, **labels}
    text = json.dumps(manifest, ensure_ascii=False, separators=(",", ":"))
    (folder / "model.json").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
