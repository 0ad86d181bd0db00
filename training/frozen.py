"""Batches with the encoder's output from a model folder, so that the heads alone can train on a CPU."""

import os
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from batches import Batch, Packer, RandomBatches

# Passages are sorted by length this many at a time, since the linker pads each to the longest of its batch.
SORTED_TOGETHER = 400


class FrozenEncoder:
    def __init__(self, folder: Path) -> None:
        # The runtime reads this as it loads, and would otherwise send telemetry.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        self.session = onnxruntime.InferenceSession(folder / "encoder.onnx", options)

    def __call__(self, batch: Batch) -> Tensor:
        pieces = batch.pieces.int().numpy()
        states = torch.zeros(*pieces.shape[:2], self.session.get_outputs()[0].shape[1], dtype=torch.bfloat16)
        for row, own in enumerate(pieces):
            for start, run in groupby(own[:, 3]):
                window = slice(start, start + len(list(run)))
                if start >= 0:
                    [output] = self.session.run(None, {"pieces": own[window, 0].copy(), "hints": own[window, 1].copy()})
                    states[row, window] = torch.from_numpy(output)
        return states


def even_batches(stream: RandomBatches, random: np.random.Generator) -> Iterator[Batch]:
    while True:
        passages = [stream.passage(random) for _ in range(SORTED_TOGETHER)]
        packers = [Packer(stream.rows, stream.heads)]
        for passage in sorted(passages, key=lambda each: -each.example.sentences[each.start : each.end, 0].sum()):
            if not any(packer.add(passage) for packer in packers[-3:]):
                packers.append(Packer(stream.rows, stream.heads))
                packers[-1].add(passage)
        filled = [packer for packer in packers if packer.passages]
        yield from (filled[index].batch() for index in random.permutation(len(filled)))


def encoded_batches(stream: RandomBatches, encoder: FrozenEncoder, kept: int) -> Iterator[Batch]:
    """Encodes `kept` batches as they are first asked for, and then deals those again and again."""
    random = np.random.default_rng(stream.seed)
    cache = []
    for _, batch in zip(range(kept), even_batches(stream, random), strict=False):
        cache.append(batch._replace(states=encoder(batch)))
        yield cache[-1]
    while True:
        yield from (cache[index] for index in random.permutation(kept))
