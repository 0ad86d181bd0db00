"""Trains a network on the prepared examples."""

import argparse
import json
from itertools import islice
from pathlib import Path

import torch
from torch import Tensor

from batches import Batch, RandomBatches, whole_documents
from descent import DEVICE, Checks, descend, low_precision
from encoder import SIZES, load_encoder
from examples import Corpus, read_corpora
from frozen import FrozenEncoder
from network import Network
from tagger import Labels
from teacher import Teacher

HEAD_RATE, ENCODER_RATE, LAYER_DECAY, ADAPTER_RATE = 7e-4, 3e-4, 0.88, 6e-4
DEVELOPMENT_ROWS, DEVELOPMENT_WINDOW, ALIGNING_ROWS = 8, 400, 80


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that pretrained.py and prepare.ts wrote to")
    parser.add_argument("size", choices=SIZES)
    parser.add_argument("checkpoint", type=Path, help="where to keep the weights that score best")
    parser.add_argument("--steps", type=int, required=True)
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--teacher", type=Path, help="a model folder whose encoder has read some of the examples")
    parser.add_argument("--start", type=Path, help="a checkpoint to go on from")
    either.add_argument("--frozen", type=Path, help="a model folder whose encoder to use as it is; quick on a CPU")
    parser.add_argument("--raw", action="store_true", help="have the teacher read every text, the raw ones too")
    parser.add_argument("--fixed", type=int, default=0, help="how many of the lowest layers to leave as they are")
    parser.add_argument("--rows", type=int, default=4, help="rows of 512 pieces in a batch")
    parser.add_argument("--rate", type=float, default=1, help="a factor for all learning rates")
    parser.add_argument("--checks", type=int, default=8, help="how often to score the development sets")
    parser.add_argument("--seed", type=int, default=1)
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
    return {
        name: [
            batch.to(DEVICE)
            for batch in whole_documents(corpus.examples, DEVELOPMENT_ROWS, heads, DEVELOPMENT_WINDOW, encoder)
        ]
        for name, corpus in corpora.items()
        if corpus.weight == 0
    }


def main() -> None:
    arguments = parse_arguments()
    torch.manual_seed(arguments.seed)
    torch.set_flush_denormal(True)
    work: Path = arguments.work
    labels: Labels = json.loads((work / "labels.json").read_text(encoding="utf-8"))
    frozen = FrozenEncoder(arguments.frozen, work / "states") if arguments.frozen else None
    encoder = None if frozen else load_encoder(work, arguments.size, arguments.start)
    network = Network(encoder, SIZES[arguments.size].width, labels).to(DEVICE).eval()
    teacher = Teacher(arguments.teacher, work / "states", network, arguments.raw) if arguments.teacher else None

    # Other names would cost a frozen encoder or a teacher a second reading of each text, for little gain.
    corpora, heads = read_corpora(work / "examples", renamed=not (frozen or teacher)), len(labels["tags"])
    used = [corpus for corpus in corpora.values() if corpus.weight > 0 and (arguments.raw or not corpus.raw)]
    batches = iter(RandomBatches(used, arguments.rows, heads, arguments.seed, teacher.states if teacher else frozen))
    if arguments.start:
        network.load(arguments.start)
    else:
        network.standardise(next(batches).to(DEVICE))
    if encoder and arguments.fixed:
        for module in (encoder.hints, encoder.norm, encoder.layers[: arguments.fixed]):
            module.requires_grad_(False)
    parameters = dict(network.named_parameters())
    if teacher:
        with low_precision():
            teacher.align(batch.to(DEVICE) for batch in islice(batches, ALIGNING_ROWS // arguments.rows))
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
