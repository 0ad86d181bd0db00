"""Cuts passages from the examples, and packs their windows into rows of one size."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from encoder import POSITIONS
from examples import UNKNOWN, Corpus, Example

START_PIECE, END_PIECE = 0, 1
SHORTEST_WINDOW = 70
LONGEST_PASSAGE, SHORT_SHARE = 1500, 0.3
# Texts of a sentence or two are a small share of the corpora, and what users try first.
BRIEF_PIECES, BRIEF_WEIGHT = 60, 2
MENTION_COLUMNS = 10
# Passages are sorted by length this many at a time, since the linker pads each to the longest of its batch.
SORTED_TOGETHER = 200

Encoding = Callable[[Example], np.ndarray]


class Passage(NamedTuple):
    example: Example
    start: int
    end: int
    """The sentences from `start` up to `end`."""
    window: int


class Batch(NamedTuple):
    pieces: Tensor
    """[row, piece]: its id, hint, position and window."""
    slots: Tensor
    """[row, slot]: as `tagger.Slots`. Padding has the sentence -1."""
    tags: Tensor
    syntax: Tensor
    words: Tensor
    """[passage, word]: its place among all the slots (-1 for padding), sentence, paragraph and two keys."""
    mentions: Tensor
    """[label]: its passage, then the columns of `Example.mentions`."""
    passages: Tensor
    """[passage]: its coverage, and whether it marks groups."""
    states: Tensor = torch.zeros(0)
    """A frozen encoder's output, or a teacher's; zeros for a passage that the teacher has not read."""

    def to(self, device: torch.device) -> "Batch":
        moved = (table.to(device, non_blocking=True) for table in self)
        return Batch(*(table if table.is_floating_point() else table.long() for table in moved))


def framed(pieces: np.ndarray) -> np.ndarray:
    """Rows of id and hint, between the pieces that open and close a window."""
    return np.concatenate([[[START_PIECE, 0]], pieces, [[END_PIECE, 0]]])


def window_ends(edges: np.ndarray, start: int, end: int, limit: int) -> Iterator[tuple[int, int]]:
    """Groups the sentences from `start` up to `end` into windows of `limit` pieces. `edges` has their first pieces."""
    while start < end:
        stop = min(end, max(start + 1, int(np.searchsorted(edges, edges[start] + limit, "right")) - 1))
        yield start, stop
        start = stop


class Packer:
    """Fills `rows` rows with passages, each window in the first row that has room."""

    def __init__(self, rows: int, heads: int) -> None:
        self.pieces = np.zeros((rows, POSITIONS, 4), np.int32)
        self.pieces[..., 3] = -1
        self.slots = np.zeros((rows, POSITIONS, 6), np.int32)
        self.slots[..., 4] = -1
        self.tags = np.full((rows, POSITIONS, heads), UNKNOWN, np.int8)
        self.syntax = np.full((rows, POSITIONS, 3), UNKNOWN, np.int16)
        self.used = np.zeros((rows, 2), np.int64)
        self.words: list[Tensor] = []
        self.mentions = [np.zeros((0, 1 + MENTION_COLUMNS), np.int64)]
        self.passages: list[tuple[int, int]] = []
        self.windows: list[tuple[Example, slice, int, int]] = []

    def add(self, passage: Passage, partly: bool = False) -> bool:
        """Adds the passage if it has room or, `partly`, as much as has. Says whether all of it went in."""
        example, end, _, limit = passage
        edges = np.concatenate([[[0, 0]], example.sentences[:, :2].cumsum(0)])
        used, placed = self.used.copy(), []
        while end < passage.end:
            room = max(SHORTEST_WINDOW, POSITIONS - 2 - used[:, 0].min()) if partly else limit
            start, stop = next(window_ends(edges[:, 0], end, passage.end, min(limit, room)))
            size = edges[stop] - edges[start] + [2, 0]
            free = np.flatnonzero((used + size <= POSITIONS).all(1))
            if len(free) == 0:
                break
            placed.append((start, stop, free[0], *used[free[0]]))
            used[free[0]] += size
            end = stop
        if not placed or not (partly or end == passage.end):
            return False
        self.used = used
        self.words.append(torch.from_numpy(np.concatenate([self.write(example, edges, *each) for each in placed])))
        first, last = edges[passage.start, 1], edges[end, 1]
        own = example.mentions[(example.mentions[:, 0] >= first) & (example.mentions[:, 1] < last)].astype(np.int64)
        own[:, :2] -= first
        self.mentions.append(np.insert(own, 0, len(self.passages), axis=1))
        self.passages.append((example.coverage, example.marks_groups))
        return end == passage.end

    def write(
        self, example: Example, edges: np.ndarray, start: int, stop: int, row: int, at: int, slot: int
    ) -> np.ndarray:
        """Writes one window from piece `at` and slot `slot` of the row, and gives its rows of `Batch.words`."""
        pieces, slots = (slice(edges[start, column], edges[stop, column]) for column in (0, 1))
        ids = example.pieces[pieces]
        self.windows.append((example, pieces, row, at + 1))
        window = self.pieces[row, at : at + len(ids) + 2]
        window[:, :2] = framed(ids)
        window[:, 2], window[:, 3] = np.arange(len(window)), at

        lengths, kinds, first_keys, last_keys = example.slots[slots].astype(np.int64).T
        sentence = np.repeat(np.arange(start, stop), example.sentences[start:stop, 1])
        sentence_start = slot + edges[sentence, 1] - slots.start
        last = at + lengths.cumsum()
        first = np.maximum.accumulate(np.where(lengths > 0, last - lengths + 1, 0))
        places = np.arange(slot, slot + len(last))
        scheme, hints = np.full(len(last), example.scheme), self.pieces[row, first, 1]
        self.slots[row, places] = np.stack([first, last, kinds, scheme, sentence_start, hints], 1)
        if len(example.tags):
            self.tags[row, places] = example.tags[slots]
        if len(example.syntax):
            self.syntax[row, places] = example.syntax[slots]
            self.syntax[row, places, 1] += np.where(example.syntax[slots, 1] == UNKNOWN, 0, sentence_start)
        return np.stack([row * POSITIONS + places, sentence, example.sentences[sentence, 2], first_keys, last_keys], 1)

    def batch(self, encoder: Encoding | None = None) -> Batch:
        width = (int(self.used[:, 1].max()) + 15) // 16 * 16
        words = torch.nn.utils.rnn.pad_sequence(self.words, batch_first=True, padding_value=-1)
        place = words[..., 0]
        words[..., 0] = torch.where(place < 0, -1, place // POSITIONS * width + place % POSITIONS)
        by_slot = (torch.from_numpy(table[:, :width].copy()) for table in (self.slots, self.tags, self.syntax))
        slots, tags, syntax = by_slot
        mentions = torch.from_numpy(np.concatenate(self.mentions))
        batch = Batch(torch.from_numpy(self.pieces), slots, tags, syntax, words, mentions, torch.tensor(self.passages))
        return batch._replace(states=self.states(encoder)) if encoder else batch

    def states(self, encoder: Encoding) -> Tensor:
        encoded = [(encoder(example)[pieces], row, at) for example, pieces, row, at in self.windows]
        states = np.zeros((*self.pieces.shape[:2], encoded[0][0].shape[1]), np.float16)
        for own, row, at in encoded:
            states[row, at : at + len(own)] = own
        return torch.from_numpy(states)


class RandomBatches:
    """An endless stream, in which each corpus has the share that its weight and its length give it."""

    def __init__(
        self, corpora: Iterable[Corpus], rows: int, heads: int, seed: int, encoder: Encoding | None = None
    ) -> None:
        weighted = [(example, corpus.weight) for corpus in corpora for example in corpus.examples]
        self.examples = [example for example, _ in weighted]
        lengths = np.array([len(example.pieces) for example in self.examples])
        draws = np.where(lengths < BRIEF_PIECES, BRIEF_WEIGHT, np.maximum(1, lengths / LONGEST_PASSAGE))
        draws *= [weight for _, weight in weighted]
        self.cumulative = draws.cumsum() / draws.sum()
        self.rows, self.heads, self.seed, self.encoder = rows, heads, seed, encoder

    def __iter__(self) -> Iterator[Batch]:
        random = np.random.default_rng(self.seed)
        while True:
            passages = [self.passage(random) for _ in range(max(SORTED_TOGETHER, 20 * self.rows))]
            packers = [Packer(self.rows, self.heads)]
            for passage in sorted(passages, key=lambda each: each.example.sentences[each.start : each.end, 0].sum()):
                if not packers[-1].add(passage, partly=True):
                    packers.append(Packer(self.rows, self.heads))
            filled = [packer for packer in packers if packer.passages]
            yield from (filled[index].batch(self.encoder) for index in random.permutation(len(filled)))

    def passage(self, random: np.random.Generator) -> Passage:
        """Most are long. The short ones teach what to make of a chunk, or of two sentences typed into the page."""
        example = self.examples[int(np.searchsorted(self.cumulative, random.random()))]
        edges = np.concatenate([[0], example.sentences[:, 0].cumsum()])
        size = min(random.integers(30, 250) if random.random() < SHORT_SHARE else LONGEST_PASSAGE, self.rows * 400)
        spare = edges[-1] - size
        start = 0 if spare <= 0 or random.random() < 0.3 else int(np.searchsorted(edges, random.integers(spare)))
        start = min(start, len(example.sentences) - 1)
        end = max(start + 1, int(np.searchsorted(edges, edges[start] + size, "right")) - 1)
        return Passage(example, start, end, min(510, int(random.integers(220, 560))))


def whole_documents(
    examples: list[Example], rows: int, heads: int, window: int, encoder: Encoding | None
) -> Iterator[Batch]:
    packer = Packer(rows, heads)
    for example in examples:
        passage = Passage(example, 0, len(example.sentences), window)
        if not packer.add(passage) and packer.passages:
            yield packer.batch(encoder)
            packer = Packer(rows, heads)
            packer.add(passage)
    if packer.passages:
        yield packer.batch(encoder)
