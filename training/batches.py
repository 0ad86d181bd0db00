"""Cuts documents into windows, differently each time, and lays them end to end in batches."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from encoder import POSITIONS
from examples import UNKNOWN, Example
from network import MENTION_FEATURES, PAIR_FEATURES, Words
from precision import PRECISION

START, END, MASK = 0, 1, 3
BATCH_PIECES, PASSAGE_PIECES = 1000, 900
MASKED_SHARE, DROPPED_FEATURES = 0.03, 0.03


@dataclass
class Passage:
    """Consecutive sentences of a document. Links that leave it are not trained on."""

    example: Example
    first: int
    end: int

    @property
    def size(self) -> int:
        return int(self.example.sentence_pieces[self.end] - self.example.sentence_pieces[self.first])

    def cut(self, pieces: int) -> Iterator["Passage"]:
        starts, first = self.example.sentence_pieces, self.first
        for sentence in range(self.first + 1, self.end):
            if starts[sentence + 1] - starts[first] > pieces:
                yield Passage(self.example, first, sentence)
                first = sentence
        yield Passage(self.example, first, self.end)


@dataclass
class Batch:
    pieces: Tensor
    hints: Tensor
    window_pieces: list[int]
    window_slots: list[int]
    words: Words
    tags: Tensor
    syntax: Tensor
    mentions: Tensor
    mention_features: Tensor
    pairs: Tensor
    pair_features: Tensor


def one_hot(features: list[NDArray[np.uint8]], width: int) -> Tensor:
    if not features:
        return torch.zeros(0, width)
    ids = torch.from_numpy(np.concatenate(features)).long()
    kept = (torch.rand(ids.shape) >= DROPPED_FEATURES).to(PRECISION)
    return torch.zeros(len(ids), width, dtype=PRECISION).scatter_(1, ids, kept)


class BatchBuilder:
    def __init__(self) -> None:
        self.parts: defaultdict[str, list[NDArray[Any]]] = defaultdict(list)
        self.window_pieces: list[int] = []
        self.window_slots: list[int] = []

    def add(self, passage: Passage) -> None:
        if len(passage.example.pairs):
            self.add_mentions(passage)
        # Unrelated sentences gain nothing from a long window, and attention is cheaper in a short one.
        for window in passage.cut(random.randint(160, 320) if len(passage.example.pairs) else random.randint(24, 160)):
            self.add_window(window)

    def add_window(self, window: Passage) -> None:
        example = window.example
        pieces = slice(*example.sentence_pieces[[window.first, window.end]])
        slots = slice(*example.sentence_slots[[window.first, window.end]])
        assert window.size + 2 <= POSITIONS, "prepare.ts leaves out longer sentences"
        masked = np.random.random(window.size) < MASKED_SHARE
        self.parts["pieces"].append(np.concatenate([[START], np.where(masked, MASK, example.pieces[pieces]), [END]]))
        self.parts["hints"].append(np.pad(example.hints[pieces], ((1, 1), (0, 0))))
        shift = sum(self.window_pieces) + 1 - pieces.start
        sizes = np.diff(example.sentence_slots[window.first : window.end + 1])
        sentence = np.repeat(np.arange(len(sizes)), sizes)
        scheme = np.full(len(sentence), example.scheme)
        self.parts["words"].append(np.column_stack([example.slots[slots] + [shift, shift, 0], scheme, sentence]))
        self.parts["tags"].append(example.tags[slots])
        syntax = example.syntax[slots].copy()
        syntax[:, 1] = np.where(syntax[:, 1] == UNKNOWN, UNKNOWN, syntax[:, 1] - slots.start)
        self.parts["syntax"].append(syntax)
        self.window_pieces.append(window.size + 2)
        self.window_slots.append(len(sentence))

    def add_mentions(self, passage: Passage) -> None:
        example = passage.example
        first_slot, end_slot = example.sentence_slots[[passage.first, passage.end]]
        inside = (example.mentions[:, 0] >= first_slot) & (example.mentions[:, 0] < end_slot)
        numbers = np.cumsum(inside) - 1 + sum(map(len, self.parts["mentions"]))
        shift = sum(self.window_slots) - first_slot
        self.parts["mentions"].append(example.mentions[inside] + [shift, 0, shift, 0, 0])
        self.parts["mention_features"].append(example.mention_features[inside])
        kept = inside[example.pairs[:, 0]] & inside[example.pairs[:, 1]]
        pairs = example.pairs[kept]
        self.parts["pairs"].append(np.column_stack([numbers[pairs[:, 0]], numbers[pairs[:, 1]], pairs[:, 2]]))
        self.parts["pair_features"].append(example.pair_features[kept])

    def joined(self, name: str) -> Tensor:
        return torch.from_numpy(np.concatenate(self.parts[name])) if self.parts[name] else torch.zeros(0)

    def build(self) -> Batch:
        return Batch(
            pieces=self.joined("pieces"),
            hints=self.joined("hints"),
            window_pieces=self.window_pieces,
            window_slots=self.window_slots,
            words=Words(*self.joined("words").unbind(1)),
            tags=self.joined("tags"),
            syntax=self.joined("syntax"),
            mentions=self.joined("mentions"),
            mention_features=one_hot(self.parts["mention_features"], MENTION_FEATURES),
            pairs=self.joined("pairs"),
            pair_features=one_hot(self.parts["pair_features"], PAIR_FEATURES),
        )


def batches(corpora: list[tuple[list[Example], float]], share: int, shares: int) -> Iterator[Batch]:
    """Endless batches from one of `shares` shares of the corpora, each read `weight` times an epoch."""
    builder = BatchBuilder()
    while True:
        passages = [
            passage
            for examples, weight in corpora
            for example in examples[share::shares]
            for _ in range(int(weight + random.random()))
            for passage in Passage(example, 0, len(example.sentence_pieces) - 1).cut(PASSAGE_PIECES)
        ]
        random.shuffle(passages)
        for passage in passages:
            builder.add(passage)
            if sum(builder.window_pieces) >= BATCH_PIECES:
                yield builder.build()
                builder = BatchBuilder()
