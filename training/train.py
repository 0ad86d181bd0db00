"""Trains the networks on the examples that prepare.ts wrote, for a given number of minutes.

Each core runs its own process on a copy of the weights and updates shared float32 ones. Unlike threads within one
matrix product, the processes never wait for each other.
"""

import argparse
import copy
import json
import os
import random
import time
from collections import Counter
from multiprocessing.synchronize import Lock
from pathlib import Path

import numpy as np
import torch
from torch import multiprocessing

from batches import BATCH_PIECES, batches
from examples import Example, read_examples
from losses import batch_losses
from network import Labels, Network
from precision import PRECISION

ENCODER_RATE, HEAD_RATE, WEIGHT_DECAY = 2e-4, 7e-4, 0.03
# Pretrained piece vectors are small (0.02); at a higher rate the hints added to them drown them.
HINT_RATE = 6e-5
WARM_UP_STEPS, REPORT_SECONDS = 50, 150
REPORTED = ["upos", "arcs", "relations", "lemmas", "droppedSubject", "droppedPossessor", "pronouns", "nouns"]


def shared_optimizer(network: Network) -> torch.optim.AdamW:
    groups: dict[tuple[float, float], list[torch.nn.Parameter]] = {}
    for name, parameter in network.named_parameters():
        if parameter.requires_grad:
            rate = HINT_RATE if ".hints." in name else ENCODER_RATE if ".encoder." in name else HEAD_RATE
            groups.setdefault((rate, WEIGHT_DECAY if parameter.dim() > 1 else 0.0), []).append(parameter)
    optimizer = torch.optim.AdamW(
        [{"params": members, "peak": rate, "weight_decay": decay} for (rate, decay), members in groups.items()],
        betas=(0.9, 0.99),
        fused=True,
    )
    for members in groups.values():
        for parameter in members:
            state = {"step": torch.zeros(()), "exp_avg": parameter.data * 0, "exp_avg_sq": parameter.data * 0}
            optimizer.state[parameter] = {name: value.share_memory_() for name, value in state.items()}
    return optimizer


class Trainer:
    def __init__(self, arguments: argparse.Namespace) -> None:
        self.arguments = arguments
        work: Path = arguments.work
        weights: dict[str, float] = json.loads((work / "examples" / "weights.json").read_text(encoding="utf-8"))
        self.corpora: list[tuple[list[Example], float]] = [
            (read_examples(work / "examples" / f"{name}.jsonl"), weight) for name, weight in weights.items()
        ]
        print(f"{sum(w * len(e.pieces) for examples, w in self.corpora for e in examples):,.0f} pieces an epoch")
        self.labels: Labels = json.loads((work / "labels.json").read_text(encoding="utf-8"))
        pieces = json.loads((work / "pieces.json").read_text(encoding="utf-8"))["pieces"]
        self.network = Network(len(pieces), self.labels)
        if arguments.start:
            self.network.load_state_dict(torch.load(arguments.start))
        else:
            self.network.analyser.encoder.load_pretrained(pieces)
        self.network.share_memory()
        self.optimizer = shared_optimizer(self.network)
        self.started = time.time()

    def progress(self) -> float:
        return float((time.time() - self.started) / (60 * self.arguments.minutes))

    def update(self, worker: Network, step: int, lock: Lock) -> None:
        shared = [parameter for parameter in self.network.parameters() if parameter.requires_grad]
        local = [parameter for parameter in worker.parameters() if parameter.requires_grad]
        norm = float(torch.nn.utils.get_total_norm([p.grad for p in local if p.grad is not None]))
        if np.isfinite(norm):
            for target, source in zip(shared, local, strict=True):
                target.grad = None if source.grad is None else source.grad.float()
            # The fused step divides the gradients by this, which clips them at no cost.
            vars(self.optimizer)["grad_scale"] = torch.tensor(max(1.0, norm))
            first, last = self.arguments.rates
            factor = min(1, step / WARM_UP_STEPS) * (first + (last - first) * min(1, self.progress()))
            for group in self.optimizer.param_groups:
                group["lr"] = group["peak"] * factor
            with lock:
                self.optimizer.step()
        for target, source in zip(local, shared, strict=True):
            target.data.copy_(source.data)
            target.grad = None

    def work(self, rank: int, lock: Lock) -> None:
        seed = self.arguments.seed * 1000 + rank
        random.seed(seed)
        np.random.seed(seed)
        torch.manual_seed(seed)
        worker = copy.deepcopy(self.network).to(PRECISION).train()
        sums: dict[str, float] = dict.fromkeys(REPORTED, 0.0)
        counts: Counter[str] = Counter()
        reported = time.time()
        for step, batch in enumerate(batches(self.corpora, rank, self.arguments.workers), 1):
            losses = batch_losses(worker, batch, self.labels)
            torch.autograd.backward(torch.stack([loss for loss, _ in losses.values()]).sum() / BATCH_PIECES)
            self.update(worker, step, lock)
            counts["pieces"] += len(batch.pieces)
            for name in sums.keys() & losses.keys():
                sums[name] += losses[name][0].item()
                counts[name] += losses[name][1]
            if self.progress() >= 1:
                return
            if rank == 0 and time.time() - reported > REPORT_SECONDS:
                speed = counts["pieces"] / (time.time() - reported)
                means = " ".join(f"{name} {sums[name] / counts[name]:.3f}" for name in REPORTED if counts[name])
                print(f"{self.progress():.0%} step {step}, {speed:.0f} pieces/s a worker: {means}", flush=True)
                sums, counts, reported = dict.fromkeys(REPORTED, 0.0), Counter(), time.time()
                self.save()

    def save(self) -> None:
        partial = self.arguments.checkpoint.with_suffix(".partial")
        torch.save(self.network.state_dict(), partial)
        partial.replace(self.arguments.checkpoint)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that vocabulary.py and prepare.ts wrote to")
    parser.add_argument("checkpoint", type=Path, help="where to save the weights")
    parser.add_argument("--start", type=Path, help="a checkpoint to go on from")
    parser.add_argument("--minutes", type=float, required=True)
    parser.add_argument("--rates", type=float, nargs=2, default=[1, 0], help="first and last share of the peak rate")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    # Room for a compiled kernel for every shape that shapes.py allows, in oneDNN and in PyTorch's layer over it.
    os.environ |= {"ONEDNN_PRIMITIVE_CACHE_CAPACITY": "20000", "LRU_CACHE_CAPACITY": "20000"}
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(arguments.seed)
    trainer = Trainer(arguments)
    context = multiprocessing.get_context("fork")
    lock = context.Lock()
    workers = [context.Process(target=trainer.work, args=(rank, lock)) for rank in range(arguments.workers)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    trainer.save()
    if any(worker.exitcode for worker in workers):
        raise SystemExit("A worker failed; the checkpoint holds the training up to then.")


if __name__ == "__main__":
    main()
