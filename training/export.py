"""Writes a checkpoint as a model folder: three int8 ONNX graphs, the vocabulary, and the meaning of the outputs."""

import argparse
import json
import os
import shutil
import tempfile
from pathlib import Path

import onnx
import torch
from safetensors.torch import save_file
from torch import Tensor, nn

from batches import RandomBatches
from encoder import PUBLISHED_NAMES, SIZES, Product
from encoder_graph import WEIGHTS_FILE, Graph, input_ranges
from examples import read_corpora
from linker import Linker, Mentions
from network import Network
from tagger import WORD_WIDTH, Labels, Slots, Tagger

FORMAT_VERSION = 2
RANGE_ROWS = 8
# Longer windows link better and cost more. These were chosen on the development sets.
WINDOW_PIECES = {"bundled": 320, "large": 400}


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
        quantize_dynamic(
            full,
            path,
            op_types_to_quantize=["MatMul"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )


def export_linker(linker: Linker, folder: Path) -> None:
    inputs = {"words": torch.zeros(5, WORD_WIDTH), "mentions": torch.zeros(5, len(Mentions._fields), dtype=torch.int32)}
    export_head(LinkerGraph(linker), inputs, ["links", "parts", "kinds"], folder / "linker.onnx")


def write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")


def write_recipe(network: Network, graph: Graph, work: Path, folder: Path) -> None:
    """What `prodrop download` needs to make the same weights file from the published encoder."""
    products = {name: module for name, module in network.encoder.named_modules() if isinstance(module, Product)}
    adapters = {
        f"{name}.{part}": module.get_parameter(part) for name, module in products.items() for part in ("up", "down")
    }
    save_file({name: value.detach().bfloat16() for name, value in adapters.items()}, folder / "adapters.safetensors")

    def sources(name: str) -> list[str]:
        _, layer, kind = name.split(".")
        return [f"roberta.encoder.layer.{layer}.{part}.weight" for part in PUBLISHED_NAMES[kind]]

    recipe = {
        "repository": SIZES["large"].repository,
        "revision": SIZES["large"].revision,
        "bytes": len(graph.weights),
        "offsets": graph.offsets,
        "products": [
            {"name": name, "sources": sources(name), "floatChannels": graph.ranges[name].float_channels}
            for name in products
        ],
        "pieceRows": json.loads((work / "rows.json").read_text()),
    }
    write_json(folder / "recipe.json", recipe)


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that pretrained.py and prepare.ts wrote to")
    parser.add_argument("size", choices=SIZES)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("folder", type=Path, help="the model folder to write")
    arguments = parser.parse_args()
    work: Path = arguments.work
    folder: Path = arguments.folder
    folder.mkdir(parents=True, exist_ok=True)
    torch.set_flush_denormal(True)

    labels: Labels = json.loads((work / "labels.json").read_text(encoding="utf-8"))
    network = Network(work, arguments.size, labels).load(arguments.checkpoint).eval()
    corpora = [corpus for corpus in read_corpora(work / "examples").values() if corpus.weight > 0]
    batch = next(iter(RandomBatches(corpora, RANGE_ROWS, len(labels["tags"]), seed=1))).to(torch.device("cpu"))
    graph = Graph(input_ranges(network.encoder, batch))
    (folder / "encoder.onnx").write_bytes(graph.model(network.encoder).SerializeToString())
    (folder / WEIGHTS_FILE).write_bytes(graph.weights)
    if SIZES[arguments.size].rank:
        write_recipe(network, graph, work, folder)

    width = SIZES[arguments.size].width
    window = {"states": torch.zeros(9, width), "slots": torch.zeros(7, len(Slots._fields), dtype=torch.int32)}
    export_head(
        TaggerGraph(network.tagger), window, ["tags", "lemmas", "arcs", "relations", "words"], folder / "tagger.onnx"
    )
    export_linker(network.linker, folder)
    shutil.copy(work / "pieces.json", folder)
    write_json(
        folder / "model.json",
        {
            "formatVersion": FORMAT_VERSION,
            "width": width,
            "windowPieces": WINDOW_PIECES[arguments.size],
            "calibration": {},
            **labels,
        },
    )


if __name__ == "__main__":
    main()
