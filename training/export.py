"""Writes a checkpoint as a model folder: three int8 ONNX graphs, the vocabulary, and the meaning of the outputs."""

import argparse
import json
import shutil
import tempfile
from dataclasses import replace
from itertools import islice
from pathlib import Path

import torch
from safetensors.torch import save

from batches import RandomBatches, framed
from encoder import PUBLISHED_NAMES, SIZES, Encoder, Product, load_encoder
from encoder_graph import WEIGHTS_FILE, Graph
from examples import Example, read_corpora
from frozen import FrozenEncoder
from gpu_graph import GpuGraph
from head_graphs import export_heads
from network import Network
from ranges import input_ranges
from tagger import Labels

FORMAT_VERSION = 2
RANGE_ROWS, MOST_ROUNDING_ERROR = 10, 0.05
# Longer windows link better and cost more. These were chosen on the development sets.
WINDOW_PIECES = {"bundled": 320, "large": 400}


def write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")


def write_recipe(encoder: Encoder, graph: Graph, work: Path, folder: Path) -> None:
    """What `prodrop download` needs to make the same weights file from the published encoder."""
    products = {name: module for name, module in encoder.named_modules() if isinstance(module, Product)}
    # After training with --frozen the changes are all zero, and one rank holds that.
    rank = SIZES["large"].rank if any(module.up.any() for module in products.values()) else 1
    adapters: dict[str, torch.Tensor] = {}
    matrices = []
    for name, module in products.items():
        _, layer, kind = name.split(".")
        sources = PUBLISHED_NAMES[kind]
        for part, (source, up) in enumerate(zip(sources, module.up.chunk(len(sources)), strict=True)):
            adapters |= {f"{name}.{part}.up": up[:, :rank], f"{name}.{part}.down": module.down[:rank] * up.any()}
            published = f"roberta.encoder.layer.{layer}.{source}.weight"
            matrices.append({"name": f"{name}.{part}", "source": published, "repeated": graph.ranges[name].repeated})
    (folder / "adapters.safetensors").write_bytes(save({n: v.bfloat16().contiguous() for n, v in adapters.items()}))

    recipe = {
        "repository": SIZES["large"].repository,
        "revision": SIZES["large"].revision,
        "bytes": len(graph.weights),
        "offsets": graph.offsets,
        "products": matrices,
        "pieceRows": json.loads((work / "rows.json").read_text()),
    }
    write_json(folder / "recipe.json", recipe)


def check_rounding(encoder: Encoder, folder: Path, example: Example) -> None:
    """A fault in the graph would otherwise give a model that loads, and finds nothing."""
    sentence = replace(example, sentences=example.sentences[:1])
    with tempfile.TemporaryDirectory() as scratch:
        rounded = torch.from_numpy(FrozenEncoder(folder, Path(scratch))(sentence).astype("float32"))
    pieces, hints = torch.from_numpy(framed(example.pieces[: len(rounded)])).long().T[:, None]
    exact = encoder(pieces, hints, torch.arange(pieces.shape[1])[None], torch.zeros_like(pieces))[0, 1:-1]
    error = float(((rounded - exact) / exact.std(0)).square().mean())
    print(f"Rounding changes the encoder's vectors by {error:.1%} of their variance")
    if not error < MOST_ROUNDING_ERROR:
        raise SystemExit(f"That is too much: {folder} is of no use.")


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that pretrained.py and prepare.ts wrote to")
    parser.add_argument("size", choices=SIZES)
    parser.add_argument("folder", type=Path, help="the model folder to write")
    parser.add_argument("--checkpoint", type=Path, help="without one the heads are untrained, for train.py --frozen")
    arguments = parser.parse_args()
    work: Path = arguments.work
    folder: Path = arguments.folder
    folder.mkdir(parents=True, exist_ok=True)
    torch.set_flush_denormal(True)

    labels: Labels = json.loads((work / "labels.json").read_text(encoding="utf-8"))
    encoder, width = load_encoder(work, arguments.size, arguments.checkpoint), SIZES[arguments.size].width
    network = Network(encoder, width, labels).eval()
    if arguments.checkpoint:
        network.load(arguments.checkpoint)
    corpora = [corpus for corpus in read_corpora(work / "examples").values() if corpus.weight > 0]
    # A batch holds passages of one length, so the sample takes a row from each of several.
    batches = islice(RandomBatches(corpora, 1, len(labels["tags"]), seed=1), RANGE_ROWS)
    graph = Graph(input_ranges(encoder, torch.cat([batch.pieces.long() for batch in batches])))
    (folder / "encoder.onnx").write_bytes(graph.model(encoder).SerializeToString())
    (folder / "encoder-gpu.onnx").write_bytes(GpuGraph(graph.ranges).model(encoder).SerializeToString())
    (folder / WEIGHTS_FILE).write_bytes(graph.weights)
    check_rounding(encoder, folder, max(corpora[0].examples, key=lambda example: int(example.sentences[0, 0])))
    if SIZES[arguments.size].rank:
        write_recipe(encoder, graph, work, folder)

    export_heads(network, folder)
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
