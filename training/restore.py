"""Turns a model folder back into a checkpoint, so that training can go on from what is in the repository."""

import argparse
import json
from pathlib import Path

import onnx
import torch
from safetensors.torch import save_file
from torch import Tensor

from encoder import PUBLISHED_NAMES
from head_graphs import restored_heads


def encoder_state(folder: Path) -> dict[str, Tensor]:
    graph = onnx.load(folder / "encoder.onnx")
    stored = {each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in graph.graph.initializer}
    state = {name: value for name, value in stored.items() if "norm." in name or name == "hints.weight"}
    for product in graph.metadata_props:
        name, idle = product.key, torch.tensor(json.loads(product.value))
        parts = [f"{name}.{part}" for part in range(len(PUBLISHED_NAMES[name.split(".")[-1]]))]
        matrix = torch.cat([(stored[f"{part}.rounded"] * stored[f"{part}.scales"]).T for part in parts])
        own, repeated = matrix.split([matrix.shape[1] - len(idle), len(idle)], dim=1)
        state[f"{name}.weight"] = own.contiguous()
        state[f"{name}.bias"] = torch.cat([stored[f"{part}.bias"] for part in parts]) + repeated @ idle
    return {f"encoder.{name}": value for name, value in state.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--heads", action="store_true", help="the heads alone, as of models/large")
    arguments = parser.parse_args()
    heads = {name: value.contiguous() for name, value in restored_heads(arguments.folder).state_dict().items()}
    save_file(heads if arguments.heads else heads | encoder_state(arguments.folder), arguments.checkpoint)


if __name__ == "__main__":
    main()
