"""Tunes the linker and the last layer of the tagger of a model folder, in place. adapt.ts prepares both folders."""

import argparse
from pathlib import Path

import torch
from torch import Tensor

from batches import RandomBatches
from descent import DEVICE, descend
from examples import Corpus, read_corpus
from frozen import FrozenEncoder
from head_graphs import export_heads, restored_heads

# Low and short, since nothing here reminds the network of other text.
RATE, EPOCHS, ROWS = 1e-4, 8, 2
FEWEST_STEPS, MOST_STEPS = 30, 1500


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    torch.manual_seed(1)
    torch.set_flush_denormal(True)

    network = restored_heads(arguments.folder)
    network.to(DEVICE).requires_grad_(False)
    tuned = [*network.linker.parameters(), *network.tagger.tags.parameters()]
    rates: dict[Tensor, float] = {parameter.requires_grad_(): RATE for parameter in tuned}

    corpus = Corpus(read_corpus(arguments.examples), weight=1, raw=False)
    encoder = FrozenEncoder(arguments.folder, arguments.examples.parent)
    batches = iter(RandomBatches([corpus], ROWS, len(network.labels["tags"]), seed=1, encoder=encoder))
    pieces = sum(len(example.pieces) for example in corpus.examples)
    descend(network, rates, batches, min(MOST_STEPS, max(FEWEST_STEPS, EPOCHS * pieces // (ROWS * 480))))
    export_heads(network.cpu(), arguments.folder)


if __name__ == "__main__":
    main()
