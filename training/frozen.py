"""The encoder of a model folder, run once on each example, so that the heads alone can train on a CPU."""

import os
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from batches import END_PIECE, START_PIECE, Batch, Packer, RandomBatches, window_ends
from examples import Example

WINDOW_PIECES = 400
# Passages are sorted by length this many at a time, since the linker pads each to the longest of its batch.
SORTED_TOGETHER = 400


class FrozenEncoder:
    def __init__(self, folder: Path, cache: Path) -> None:
        # The runtime reads this as it loads, and would otherwise send telemetry.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        self.session = onnxruntime.InferenceSession(folder / "encoder.onnx", options)
        self.cache = cache / sha256((folder / "encoder.onnx").read_bytes()).hexdigest()[:16]
        self.cache.mkdir(parents=True, exist_ok=True)

    def __call__(self, example: Example) -> NDArray[np.float16]:
        """A vector for each of the example's pieces."""
        path = self.cache / f"{sha256(example.pieces.tobytes()).hexdigest()[:24]}.npy"
        if not path.exists():
            unfinished = path.with_suffix(f".{os.getpid()}.npy")
            np.save(unfinished, np.concatenate(list(self.windows(example))).astype(np.float16))
            unfinished.rename(path)
        states: NDArray[np.float16] = np.load(path, mmap_mode="r")
        return states

    def windows(self, example: Example) -> Iterable[NDArray[np.float32]]:
        edges = np.concatenate([[0], example.sentences[:, 0].cumsum()])
        for start, stop in window_ends(edges, 0, len(example.sentences), WINDOW_PIECES):
            own = example.pieces[edges[start] : edges[stop]]
            pieces, hints = np.concatenate([[[START_PIECE, 0]], own, [[END_PIECE, 0]]]).T.astype(np.int32, order="C")
            yield self.session.run(None, {"pieces": pieces, "hints": hints})[0][1:-1]


def even_batches(stream: RandomBatches, encoder: FrozenEncoder) -> Iterator[Batch]:
    random = np.random.default_rng(stream.seed)
    while True:
        passages = [stream.passage(random) for _ in range(SORTED_TOGETHER)]
        packers = [Packer(stream.rows, stream.heads)]
        for passage in sorted(passages, key=lambda each: -each.example.sentences[each.start : each.end, 0].sum()):
            if not any(packer.add(passage) for packer in packers[-8:]):
                packers.append(Packer(stream.rows, stream.heads))
                packers[-1].add(passage)
        filled = [packer for packer in packers if packer.passages]
        yield from (filled[index].batch(encoder) for index in random.permutation(len(filled)))
