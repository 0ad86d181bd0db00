"""The encoder of a model folder, run once on each example, so that the heads alone can train on a CPU."""

import os
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from batches import framed, window_ends
from examples import Example

WINDOW_PIECES = 400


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

    def path(self, example: Example) -> Path:
        return self.cache / f"{sha256(example.pieces.tobytes()).hexdigest()[:24]}.npy"

    def __call__(self, example: Example) -> NDArray[np.float16]:
        """A vector for each of the example's pieces."""
        path = self.path(example)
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
            pieces, hints = framed(own).T.astype(np.int32, order="C")
            yield self.session.run(None, {"pieces": pieces, "hints": hints})[0][1:-1]
