"""Trains a network on the prepared examples. With a teacher it also learns from the raw text."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor
from torch.utils.data import DataLoader

from batches import Batch, RandomBatches, whole_documents
from descent import DEVICE, Checks, descend
from encoder import SIZES, pretrained_encoder
from examples import Corpus, read_corpora
from frozen import FrozenEncoder, even_batches
from network import Network
from tagger import Labels
from teacher import Teacher

HEAD_RATE, ENCODER_RATE, LAYER_DECAY, ADAPTER_RATE = 7e-4, 2e-4, 0.85, 6e-4
DEVELOPMENT_WINDOW = 400


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that pretrained.py and prepare.ts wrote to")
    parser.add_argument("size", choices=SIZES)
    parser.add_argument("checkpoint", type=Path, help="where to keep the weights that score best")
    parser.add_argument("--steps", type=int, required=True)
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--teacher", type=Path, help="a checkpoint of the large network")
    parser.add_argument("--start", type=Path, help="a checkpoint to go on from")
    either.add_argument("--frozen", type=Path, help="a model folder whose encoder to use as it is; quick on a CPU")
    parser.add_argument("--rows", type=int, default=24, help="rows of 512 pieces in a batch")
    parser.add_argument("--rate", type=float, default=1, help="a factor for all learning rates")
    parser.add_argument("--checks", type=int, default=8, help="how often to score the development sets")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--compile", action="store_true", help="compile the encoder's layers; worth it on a GPU")
    return parser.parse_args()


def learning_rate(name: str, size: str) -> float:
    if not name.startswith("encoder."):
        return HEAD_RATE
    if name.endswith((".up", ".down")):
        return ADAPTER_RATE
    layer = int(name.split(".")[2]) if ".layers." in name else 0
    return ENCODER_RATE * (1 if SIZES[size].rank else LAYER_DECAY ** (SIZES[size].layers - 1 - layer))


def development_batches(
    corpora: dict[str, Corpus], heads: int, encoder: FrozenEncoder | None
) -> dict[str, list[Batch]]:
    rows = 8 if encoder else 24
    return {
        name: [batch.to(DEVICE) for batch in whole_documents(corpus.examples, rows, heads, DEVELOPMENT_WINDOW, encoder)]
        for name, corpus in corpora.items()
        if corpus.weight == 0
    }


def main() -> None:
    arguments = parse_arguments()
    torch.manual_seed(arguments.seed)
    torch.set_flush_denormal(True)
    labels: Labels = json.loads((arguments.work / "labels.json").read_text(encoding="utf-8"))
    frozen = FrozenEncoder(arguments.frozen, arguments.work / "states") if arguments.frozen else None
    # Other names would cost a frozen encoder a second reading of each text, for little gain.
    corpora, heads = read_corpora(arguments.work / "examples", renamed=not frozen), len(labels["tags"])
    used = [corpus for corpus in corpora.values() if corpus.weight > 0 and (arguments.teacher or not corpus.raw)]
    stream = RandomBatches(used, arguments.rows, heads, arguments.seed)
    on_gpu = DEVICE.type == "cuda"
    loader = DataLoader(stream, batch_size=None, num_workers=4 if on_gpu else 0, pin_memory=on_gpu)
    batches: Iterator[Batch] = even_batches(stream, frozen) if frozen else iter(loader)

    def new_network(size: str) -> Network:
        encoder = None if frozen else pretrained_encoder(arguments.work, size)
        for layer in encoder.layers if encoder and arguments.compile else []:
            layer.compile(dynamic=False)
        return Network(encoder, SIZES[size].width, labels).to(DEVICE)

    network = new_network(arguments.size)
    with torch.compiler.set_stance("force_eager"):
        network.eval().standardise(next(batches).to(DEVICE))
    if arguments.start:
        network.load(arguments.start)
    parameters = dict(network.named_parameters())
    teacher = None
    if arguments.teacher:
        teacher = Teacher(new_network("large").load(arguments.teacher), network, is_new=not arguments.start)
        parameters |= dict(teacher.projection.named_parameters())

    rates: dict[Tensor, float] = {
        parameter: arguments.rate * learning_rate(name, arguments.size)
        for name, parameter in parameters.items()
        if parameter.requires_grad
    }
    development = development_batches(corpora, heads, frozen) if arguments.checks else {}
    count = max(1, arguments.checks)
    checked = {arguments.steps * (check + 1) // count for check in range(count)}
    descend(
        network, rates, batches, arguments.steps, teacher, Checks(network, development, checked, arguments.checkpoint)
    )


if __name__ == "__main__":
    main()
