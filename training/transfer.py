"""Gives one frozen encoder the heads that were trained on another, so that the slower one needs far less text.

The heads read the encoder only through the tagger's first layer. It is fitted, by least squares, to give from the new
encoder's vectors what it gave from the old one's.
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from examples import Example, read_corpora
from frozen import FrozenEncoder
from tagger import standardised

RIDGE = 0.02


def word_ends(encoder: FrozenEncoder, example: Example) -> Tensor:
    """The vectors of each token's first and last piece."""
    lengths = example.slots[:, 0][example.slots[:, 0] > 0].astype(np.int64)
    ends = lengths.cumsum()
    return torch.from_numpy(encoder(example)[np.stack([ends - lengths, ends - 1], axis=1)])


def least_squares(given: Tensor, wanted: Tensor) -> tuple[Tensor, Tensor]:
    """The weight and bias of the linear layer that best gives each row of `wanted`."""
    centred = given - given.mean(0)
    gram = centred.T @ centred + RIDGE * len(given) * torch.eye(given.shape[1], device=given.device)
    weight = torch.linalg.solve(gram, centred.T @ wanted).T.contiguous()
    return weight, wanted.mean(0) - weight @ given.mean(0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that prepare.ts wrote to")
    parser.add_argument("checkpoint", type=Path, help="heads that were trained on the old encoder")
    parser.add_argument("old", type=Path, help="a model folder with the old encoder")
    parser.add_argument("new", type=Path, help="a model folder with the new encoder")
    parser.add_argument("output", type=Path, help="the checkpoint to write")
    parser.add_argument("--documents", type=int, default=600)
    arguments = parser.parse_args()

    corpora = read_corpora(arguments.work / "examples", renamed=False).values()
    examples = [example for corpus in corpora if corpus.weight > 0 and not corpus.raw for example in corpus.examples]
    sample = [examples[index] for index in np.random.default_rng(1).permutation(len(examples))[: arguments.documents]]
    encoders = [FrozenEncoder(folder, arguments.work / "states") for folder in (arguments.old, arguments.new)]
    old, new = (torch.cat([word_ends(encoder, example) for example in sample]).float() for encoder in encoders)

    state = load_file(arguments.checkpoint)
    wanted = (
        standardised(old, state["tagger.centre"], state["tagger.spread"]).flatten(1) @ state["tagger.pool.weight"].T
    )
    centre, spread = new.mean((0, 1)), new.std((0, 1))
    weight, bias = least_squares(standardised(new, centre, spread).flatten(1), wanted + state["tagger.pool.bias"])
    fitted = {"centre": centre, "spread": spread, "pool.weight": weight, "pool.bias": bias}
    save_file(state | {f"tagger.{name}": value for name, value in fitted.items()}, arguments.output)


if __name__ == "__main__":
    main()
