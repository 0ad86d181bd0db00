"""Trains a network on the prepared examples. With a teacher it also learns from the raw text."""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader

from batches import Batch, RandomBatches, whole_documents
from encoder import SIZES
from examples import Corpus, read_corpora
from frozen import FrozenEncoder, even_batches
from losses import Losses, link_losses, taught_losses, word_losses
from network import Network, Reading
from score import right_name_f1
from tagger import Labels

MASK_PIECE, MASKED_SHARE = 3, 0.03
HEAD_RATE, ENCODER_RATE, LAYER_DECAY, ADAPTER_RATE = 7e-4, 2e-4, 0.85, 6e-4
WARM_UP, STATES_WEIGHT, DEVELOPMENT_WINDOW = 0.05, 2.0, 400
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
HAS_BFLOAT16 = DEVICE.type == "cuda" or torch.cpu._is_avx512_bf16_supported()


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that pretrained.py and prepare.ts wrote to")
    parser.add_argument("size", choices=SIZES)
    parser.add_argument("checkpoint", type=Path, help="where to keep the weights that score best")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--teacher", type=Path, help="a checkpoint of the large network")
    parser.add_argument("--start", type=Path, help="a checkpoint to go on from")
    parser.add_argument("--frozen", type=Path, help="a model folder whose encoder to use as it is; quick on a CPU")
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


def masked(batch: Batch) -> Batch:
    """Hiding a few pieces slows memorising."""
    pieces = batch.pieces.clone()
    ids = pieces[..., 0]
    ids.masked_fill_((torch.rand(ids.shape, device=ids.device) < MASKED_SHARE) & (ids > MASK_PIECE), MASK_PIECE)
    return batch._replace(pieces=pieces)


class Teacher:
    def __init__(self, network: Network, student: Network, is_new: bool) -> None:
        self.network = network.eval().requires_grad_(False)
        self.student = student
        self.projection = nn.Linear(len(student.tagger.centre), len(network.tagger.centre)).to(DEVICE)
        if is_new:
            # The student learns to give the teacher's word vectors, so the heads above them suit it from the start.
            student.linker.load_state_dict(network.linker.state_dict())
            own = student.tagger.state_dict()
            fitting = {
                name: value for name, value in network.tagger.state_dict().items() if value.shape == own[name].shape
            }
            student.tagger.load_state_dict(fitting, strict=False)

    def teach(self, batch: Batch) -> tuple[Reading, Losses]:
        with torch.no_grad():
            taught: Reading = self.network(batch)
        reading: Reading = self.student(masked(batch), taught.chosen)
        own = self.projection(self.student.tagger.standardised(reading.states))
        distance = (own - self.network.tagger.standardised(taught.states)).square().mean(2)
        states = STATES_WEIGHT * (distance * (batch.pieces[..., 0] > 1)).sum()
        return reading, taught_losses(self.student, reading, taught, batch) | {"taught states": states}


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
    encoder = FrozenEncoder(arguments.frozen, arguments.work / "states") if arguments.frozen else None
    # Other names would cost a frozen encoder a second reading of each text, for little gain.
    corpora, heads = read_corpora(arguments.work / "examples", renamed=not encoder), len(labels["tags"])
    used = [corpus for corpus in corpora.values() if corpus.weight > 0 and (arguments.teacher or not corpus.raw)]
    stream = RandomBatches(used, arguments.rows, heads, arguments.seed)
    development = development_batches(corpora, heads, encoder) if arguments.checks else {}
    network = Network(arguments.work, arguments.size, labels).to(DEVICE)
    batches: Iterator[Batch]
    if encoder:
        network.encoder.requires_grad_(False)
        batches = even_batches(stream, encoder)
    else:
        on_gpu = DEVICE.type == "cuda"
        batches = iter(DataLoader(stream, batch_size=None, num_workers=4 if on_gpu else 0, pin_memory=on_gpu))
    network.eval().standardise(next(batches).to(DEVICE))
    if arguments.start:
        network.load(arguments.start)
    parameters = dict(network.named_parameters())
    layers = list(network.encoder.layers)
    teacher = None
    if arguments.teacher:
        large = Network(arguments.work, "large", labels).load(arguments.teacher).to(DEVICE)
        teacher = Teacher(large, network, is_new=not arguments.start)
        parameters |= dict(teacher.projection.named_parameters())
        layers += large.encoder.layers
    for layer in layers if arguments.compile else []:
        layer.compile(dynamic=False)

    rates: dict[float, list[Tensor]] = {}
    for name, parameter in parameters.items():
        if parameter.requires_grad:
            rates.setdefault(arguments.rate * learning_rate(name, arguments.size), []).append(parameter)
    groups = [{"params": group, "lr": rate} for rate, group in rates.items()]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    steps: int = arguments.steps
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda at: min((at + 1) / (WARM_UP * steps), 1 - at / steps)
    )

    best, began, network = -1.0, time.time(), network.train()
    totals: Counter[str] = Counter()
    for step in range(1, steps + 1):
        batch = next(batches).to(DEVICE)
        with torch.autocast(DEVICE.type, torch.bfloat16, enabled=HAS_BFLOAT16):
            reading, losses = teacher.teach(batch) if teacher else (network(masked(batch)), {})
            losses |= word_losses(network, reading, batch) | link_losses(reading, batch)
        each = torch.stack(list(losses.values())) / (batch.slots[..., 4] >= 0).sum()
        each.sum().backward()
        nn.utils.clip_grad_norm_(list(parameters.values()), 1)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        if step % 10 == 0:
            totals.update(dict(zip(losses, each.tolist(), strict=True)), batches=1)
        if step < steps and step % max(1, steps // max(1, arguments.checks)) != 0:
            continue
        with (
            torch.autocast(DEVICE.type, torch.bfloat16, enabled=HAS_BFLOAT16),
            torch.compiler.set_stance("force_eager"),
        ):
            scores = {name: right_name_f1(network.eval(), own) for name, own in development.items()}
        score = mean(scores.values()) if scores else 0
        count = totals.pop("batches", 1)
        print(f"step {step}, {time.time() - began:.0f} s:", *(f"{n} {v / count:.3f}" for n, v in totals.items()))
        print(f"  mean {score:.1f}:", *(f"{name} {value:.1f}" for name, value in scores.items()), flush=True)
        totals.clear()
        network.train()
        # Late checkpoints differ by noise, and the later one has the better parser.
        if score >= best - 0.3:
            best = max(best, score)
            network.save(arguments.checkpoint)


if __name__ == "__main__":
    main()
