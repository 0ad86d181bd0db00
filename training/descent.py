"""The loop of gradient descent, with its schedule and its choice of checkpoint."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import mean

import torch
from torch import Tensor, nn

from batches import Batch
from losses import link_losses, word_losses
from network import Network
from score import right_name_f1
from teacher import Teacher

WARM_UP, REPORT_STEPS = 0.05, 100
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
HAS_BFLOAT16 = DEVICE.type == "cuda" or torch.cpu._is_avx512_bf16_supported()


def low_precision() -> torch.autocast:
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=HAS_BFLOAT16)


def descend(
    network: Network,
    rates: dict[Tensor, float],
    batches: Iterator[Batch],
    steps: int,
    teacher: Teacher | None = None,
    after_step: Callable[[int, Counter[str]], None] | None = None,
) -> None:
    """`after_step` gets the step and the sums of the steps' losses, which it may clear."""
    groups = [{"params": [each for each in rates if rates[each] == rate], "lr": rate} for rate in set(rates.values())]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda at: min((at + 1) / (WARM_UP * steps), 1 - at / steps)
    )
    totals: Counter[str] = Counter()
    network.train()
    for step in range(1, steps + 1):
        batch = next(batches).to(DEVICE)
        with low_precision():
            reading = network(batch)
            losses = word_losses(network, reading, batch) | link_losses(reading, batch)
            losses |= teacher.losses(reading, batch) if teacher else {}
        each = torch.stack(list(losses.values())) / (batch.slots[..., 4] >= 0).sum()
        each.sum().backward()
        nn.utils.clip_grad_norm_(list(rates), 1)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        totals.update(dict(zip(losses, each.tolist(), strict=True)), batches=1)
        if after_step:
            after_step(step, totals)
    network.eval()


class Checks:
    """Scores the development sets at the given steps, and saves the network when it is the best so far."""

    def __init__(self, network: Network, sets: dict[str, list[Batch]], steps: set[int], checkpoint: Path) -> None:
        self.network, self.sets, self.steps, self.checkpoint = network, sets, steps, checkpoint
        self.best, self.began = -1.0, time.time()

    def __call__(self, step: int, totals: Counter[str]) -> None:
        if step % REPORT_STEPS == 0 or step in self.steps:
            count = totals.pop("batches", 1)
            means = (f"{name} {total / count:.3f}" for name, total in totals.items())
            print(f"step {step}, {time.time() - self.began:.0f} s:", *means, flush=True)
            totals.clear()
        if step not in self.steps:
            return
        with low_precision():
            scores = {name: right_name_f1(self.network.eval(), own) for name, own in self.sets.items()}
        self.network.train()
        score = mean(scores.values()) if scores else 0
        print(f"  mean {score:.1f}:", *(f"{name} {value:.1f}" for name, value in scores.items()), flush=True)
        # Late checkpoints differ by noise, and the later one has the better parser.
        if score >= self.best - 0.3:
            self.best = max(self.best, score)
            self.network.save(self.checkpoint)
