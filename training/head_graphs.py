"""Writes the tagger and the linker as int8 ONNX graphs, and reads their weights back."""

import json
import os
import tempfile
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from linker import Linker, Mentions
from network import Network
from tagger import WORD_WIDTH, Slots, Tagged, Tagger


class TaggerGraph(nn.Module):
    """One window, with no batch. Numbers come as int32, since JavaScript has no cheap 64-bit integers."""

    def __init__(self, tagger: Tagger) -> None:
        super().__init__()
        self.tagger = tagger

    def forward(self, states: Tensor, slots: Tensor) -> tuple[Tensor, ...]:
        columns = Slots(*slots.long()[None].unbind(2))
        tagged = self.tagger(self.tagger.word_vectors(states[None], columns), columns.sentence)
        return tuple(table.squeeze(0) for table in tagged)


class LinkerGraph(nn.Module):
    """One passage, with probabilities for scores."""

    def __init__(self, linker: Linker) -> None:
        super().__init__()
        self.linker = linker

    def forward(self, words: Tensor, mentions: Tensor) -> tuple[Tensor, ...]:
        linked = self.linker(words[None], Mentions(*mentions.long()[None].unbind(2)))
        return tuple(table.squeeze(0).softmax(1) for table in (linked.links, linked.parts, linked.kinds))


def export_head(module: nn.Module, inputs: dict[str, Tensor], outputs: list[str], path: Path) -> None:
    # The runtime reads this as it loads, and would otherwise send telemetry.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from onnxruntime.quantization import QuantType, quantize_dynamic

    axes = {name: {0: f"{name}_rows"} for name in inputs} | {
        name: {0: f"{name}_rows", 1: f"{name}_columns"} for name in outputs
    }
    with tempfile.TemporaryDirectory() as scratch:
        full = Path(scratch, path.name)
        torch.onnx.export(
            module.eval(),
            tuple(inputs.values()),
            full,
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes=axes,
            opset_version=20,
            dynamo=False,
        )
        name_matrices(full, module)
        quantize_dynamic(
            full,
            path,
            op_types_to_quantize=["MatMul"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )


def name_matrices(path: Path, module: nn.Module) -> None:
    """The exporter transposes each matrix and drops its name, which `restored_heads` needs."""
    names = {
        weight.detach().T.numpy().tobytes(): name for name, weight in module.named_parameters() if weight.dim() == 2
    }
    model = onnx.load(path)
    renamed = {each.name: names[each.raw_data] for each in model.graph.initializer if each.raw_data in names}
    for each in model.graph.initializer:
        each.name = renamed.get(each.name, each.name)
    for node in model.graph.node:
        node.input[:] = [renamed.get(name, name) for name in node.input]
    onnx.save(model, path)


@torch.no_grad()
def export_heads(network: Network, folder: Path) -> None:
    def numbers(rows: int, fields: tuple[str, ...]) -> Tensor:
        return torch.zeros(rows, len(fields), dtype=torch.int32)

    window = {"states": torch.zeros(9, len(network.tagger.centre)), "slots": numbers(7, Slots._fields)}
    export_head(TaggerGraph(network.tagger), window, list(Tagged._fields), folder / "tagger.onnx")
    passage = {"words": torch.zeros(5, WORD_WIDTH), "mentions": numbers(5, Mentions._fields)}
    export_head(LinkerGraph(network.linker), passage, ["links", "parts", "kinds"], folder / "linker.onnx")


def restored_heads(folder: Path) -> Network:
    manifest = json.loads((folder / "model.json").read_text(encoding="utf-8"))
    network = Network(None, manifest["width"], manifest)
    stored = {
        each.name: torch.tensor(onnx.numpy_helper.to_array(each))
        for file in ("tagger.onnx", "linker.onnx")
        for each in onnx.load(folder / file).graph.initializer
    }

    def value(name: str, like: Tensor) -> Tensor:
        if name not in stored:
            return (stored[f"{name}_quantized"] * stored[f"{name}_scale"]).T
        return stored[name] if stored[name].shape == like.shape else stored[name].T

    network.load_state_dict({name: value(name, like) for name, like in network.state_dict().items()})
    return network
