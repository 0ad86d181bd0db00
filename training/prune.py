"""Removes the attention heads and feed-forward units that the tasks miss least for the time that they take.

What a product's remaining inputs can predict of the removed ones is moved into their weights (Optimal Brain Surgeon).
The harm of the rest is its variance, weighted by how much the loss cares about each output channel.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import save_file
from torch import Tensor, nn

from batches import Batch, RandomBatches
from descent import low_precision
from encoder import HEAD_WIDTH, SIZES, Product, load_encoder
from examples import read_corpora
from losses import link_losses, word_losses
from network import Network

# In ONNX Runtime a head takes as long as this many units, on a window of 300 pieces.
UNITS_IN_A_HEAD = 228
UNITS_AT_ONCE, DAMPING = 128, 0.01


class Cut(NamedTuple):
    harm_for_time: float
    time: int
    kept: Tensor
    """The product's inputs that remain after this cut and those before it."""


class Watched:
    """A product that writes to the residual stream, with the moments of its inputs and of its output's gradients."""

    def __init__(self, product: Product, is_attention: bool) -> None:
        self.product, self.is_attention = product, is_attention
        self.inputs: list[Tensor] = []
        self.care = torch.zeros(product.out_features, product.out_features)
        product.register_forward_hook(self.watch)

    def watch(self, _: nn.Module, inputs: tuple[Tensor], output: Tensor) -> None:
        def note(gradient: Tensor) -> None:
            rows = gradient.flatten(0, 1)
            sizes = rows.float().norm(dim=1, keepdim=True)
            self.inputs.append(inputs[0].detach().flatten(0, 1)[sizes[:, 0] > 0])
            # A few wrong links would otherwise outweigh all the other words.
            rows = (rows / sizes.clamp(min=1e-12).sqrt()).to(rows.dtype)
            self.care += (rows.T @ rows).float() * sizes.mean()

        output.register_hook(note)

    def settle(self) -> None:
        count = sum(map(len, self.inputs))
        self.mean = torch.stack([each.float().sum(0) for each in self.inputs]).sum(0) / count
        self.covariance = torch.zeros(len(self.mean), len(self.mean))
        while self.inputs:
            each = self.inputs.pop()
            centred = (each - self.mean).to(each.dtype)
            self.covariance += (centred.T @ centred).float() / count
        diagonal = self.covariance.diagonal()
        diagonal += DAMPING * (diagonal + diagonal.median())

    def cuts(self) -> Iterator[Cut]:
        """Ever more of the inputs, the least harmful first."""
        weight, inverse = self.product.weight.detach(), torch.linalg.inv(self.covariance)
        kept, worst = torch.arange(len(inverse)), 0.0
        size, time = (HEAD_WIDTH, UNITS_IN_A_HEAD) if self.is_attention else (UNITS_AT_ONCE, UNITS_AT_ONCE)
        while len(kept) > size:
            cared = self.care @ weight
            if self.is_attention:
                heads = torch.arange(len(kept)).split(size)
                gone = min(heads, key=lambda head: harm(head, weight, cared, inverse))
            else:
                gone = ((weight * cared).sum(0) / inverse.diagonal()).argsort()[:size]
            worst = max(worst, harm(gone, weight, cared, inverse) / time)
            rest = torch.isin(torch.arange(len(kept)), gone, invert=True)
            share = torch.linalg.solve(inverse[gone][:, gone], inverse[gone][:, rest])
            weight = weight[:, rest] - weight[:, gone] @ share
            inverse, kept = inverse[rest][:, rest] - inverse[rest][:, gone] @ share, kept[rest]
            yield Cut(worst, time, kept)

    def refitted(self, kept: Tensor) -> tuple[Tensor, Tensor]:
        old = self.product.weight.detach()
        weight = torch.linalg.solve(self.covariance[kept][:, kept], self.covariance[kept] @ old.T).T
        return weight, self.product.bias.detach() + old @ self.mean - weight @ self.mean[kept]


def harm(gone: Tensor, weight: Tensor, cared: Tensor, inverse: Tensor) -> float:
    return float(torch.linalg.solve(inverse[gone][:, gone], weight[:, gone].T @ cared[:, gone]).trace())


def watch(network: Network, batches: Iterator[Batch]) -> dict[str, Watched]:
    watched = {
        name: Watched(module, name.endswith("merge"))
        for name, module in network.named_modules()
        if isinstance(module, Product) and name.endswith(("merge", "narrow"))
    }
    for name, parameter in network.named_parameters():
        parameter.requires_grad_(name == "encoder.norm.bias")
    for batch in batches:
        with low_precision():
            reading = network(batch)
            losses = word_losses(network, reading, batch) | link_losses(reading, batch)
        torch.stack(list(losses.values())).sum().backward()
    for each in watched.values():
        each.settle()
    return watched


def pruned(network: Network, watched: dict[str, Watched], share: float) -> dict[str, Tensor]:
    """The network's weights, with `share` of the time of its heads and units left."""
    cuts = [(name, cut) for name, each in watched.items() for cut in each.cuts()]
    spare = (1 - share) * sum(cut.time for _, cut in cuts + list(dict(cuts).items()))
    chosen: dict[str, Tensor] = {}
    for name, cut in sorted(cuts, key=lambda each: each[1].harm_for_time):
        if spare > 0:
            chosen[name], spare = cut.kept, spare - cut.time
    state = network.state_dict()
    for name, kept in chosen.items():
        each = watched[name]
        state[f"{name}.weight"], state[f"{name}.bias"] = each.refitted(kept)
        feeder = name.replace("merge", "project").replace("narrow", "widen")
        rows = torch.cat([kept + part * each.product.in_features for part in range(3 if each.is_attention else 1)])
        for kind in ("weight", "bias"):
            state[f"{feeder}.{kind}"] = state[f"{feeder}.{kind}"][rows]
    print(*(f"{name}: {state[f'{name}.weight'].shape[1]}" for name in watched), sep="\n")
    return {name: value.contiguous() for name, value in state.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that pretrained.py and prepare.ts wrote to")
    parser.add_argument("checkpoint", type=Path, help="the bundled network, trained")
    parser.add_argument("output", type=Path, help="the checkpoint to write")
    parser.add_argument("--keep", type=float, required=True, help="the share of the heads' and units' time to keep")
    parser.add_argument("--batches", type=int, default=40)
    arguments = parser.parse_args()
    torch.set_flush_denormal(True)

    labels = json.loads((arguments.work / "labels.json").read_text(encoding="utf-8"))
    encoder = load_encoder(arguments.work, "bundled", arguments.checkpoint)
    network = Network(encoder, SIZES["bundled"].width, labels).load(arguments.checkpoint).eval()
    corpora = [each for each in read_corpora(arguments.work / "examples").values() if each.weight > 0 and not each.raw]
    stream = islice(RandomBatches(corpora, 4, len(labels["tags"]), seed=1), arguments.batches)
    watched = watch(network, (batch.to(torch.device("cpu")) for batch in stream))
    save_file(pruned(network, watched, arguments.keep), arguments.output)


if __name__ == "__main__":
    main()
