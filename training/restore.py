"""Turns a model folder back into a checkpoint, so that training can go on from published weights."""

import argparse
import json
import shutil
from pathlib import Path

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor


def read_weights(path: Path) -> dict[str, Tensor]:
    """A graph's weights as float32, under the names that they have in network.py."""
    graph = onnx.load(path).graph
    stored = {each.name: torch.from_numpy(numpy_helper.to_array(each).copy()) for each in graph.initializer}
    weights = {}
    for name, values in stored.items():
        if name.endswith("_Transposed_quantized"):
            weights[name.removesuffix("_Transposed_quantized")] = (
                values * stored[name.replace("_quantized", "_scale")]
            ).T
        elif name.endswith(".rows"):
            weights[name.replace(".rows", ".weight")] = values * stored[name.replace(".rows", ".scales")]
        elif name.endswith((".weight", ".bias")):
            weights[name] = values
    # The exporter renames the weight of a layer that has no bias; its node keeps the layer's name.
    for node in graph.node:
        if node.op_type == "MatMul" and node.input[1] in stored:
            weights[".".join([*node.name.split("/")[1:-1], "weight"])] = stored[node.input[1]].T
    return {name.removeprefix("inner."): values.contiguous() for name, values in weights.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the model folder to read")
    parser.add_argument("work", type=Path, help="where to write pieces.json, labels.json and restored.pt")
    arguments = parser.parse_args()
    folder: Path = arguments.folder
    work: Path = arguments.work

    work.mkdir(parents=True, exist_ok=True)
    shutil.copy(folder / "pieces.json", work)
    manifest = json.loads((folder / "model.json").read_text(encoding="utf-8"))
    labels = {name: value for name, value in manifest.items() if name not in ("formatVersion", "calibration")}
    (work / "labels.json").write_text(json.dumps(labels, ensure_ascii=False), encoding="utf-8")
    state = {
        f"{network}.{name}": values
        for network in ("analyser", "resolver")
        for name, values in read_weights(folder / f"{network}.onnx").items()
    }
    torch.save(state, work / "restored.pt")


if __name__ == "__main__":
    main()
