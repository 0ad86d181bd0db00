"""The heads that read one window's words: tags, lemmas, trees, and which pronouns are there."""

from typing import NamedTuple, TypedDict

import torch
from torch import Tensor, nn
from torch.nn import functional

from dropout import Dropout
from encoder import HINTS

SLOT_KINDS, SCHEMES = 14, 4
WORD_WIDTH, ARC_WIDTH, RELATION_WIDTH, LEMMA_WIDTH = 384, 192, 192, 192
MESSAGE_WIDTH, FARTHEST_ARC = 43, 12
IMPOSSIBLE = -1e4


class TagHead(TypedDict):
    name: str
    values: list[str]


class Labels(TypedDict):
    tags: list[TagHead]
    lemmaRules: list[str]
    relations: list[str]


class Slots(NamedTuple):
    """For each slot of each row: its token's first and last piece, its kind, its scheme, its sentence and its hint."""

    first: Tensor
    last: Tensor
    kind: Tensor
    scheme: Tensor
    sentence: Tensor
    hint: Tensor


class Tagged(NamedTuple):
    tags: Tensor
    lemmas: Tensor
    arcs: Tensor
    relations: Tensor
    words: Tensor
    """What the linker reads of each word."""


def perceptron(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), Dropout(), nn.Linear(hidden, outputs))


def pick(table: Tensor, index: Tensor) -> Tensor:
    """The vectors at `index`, row by row of the batch."""
    if torch.onnx.is_in_onnx_export():
        return table.squeeze(0)[index]
    return table.gather(1, index[..., None].expand(-1, -1, table.shape[2]))


def standardised(states: Tensor, centre: Tensor, spread: Tensor) -> Tensor:
    return ((states - centre) / spread).clamp(-6, 6)


class Parser(nn.Module):
    def __init__(self, relations: int) -> None:
        super().__init__()
        self.dependent = perceptron(WORD_WIDTH, 256, ARC_WIDTH + 2 * FARTHEST_ARC + 1)
        self.governor = perceptron(WORD_WIDTH, 256, ARC_WIDTH)
        self.as_dependent = nn.Linear(WORD_WIDTH, RELATION_WIDTH)
        self.as_governor = nn.Linear(WORD_WIDTH, RELATION_WIDTH)
        self.relation = perceptron(3 * RELATION_WIDTH, RELATION_WIDTH, relations)

    def arcs(self, words: Tensor, sentence: Tensor, distance: Tensor) -> Tensor:
        """Scores each word (row) as a dependent of each word (column). The diagonal is the root."""
        query, by_distance = self.dependent(words).split([ARC_WIDTH, 2 * FARTHEST_ARC + 1], dim=2)
        near = distance.clamp(-FARTHEST_ARC, FARTHEST_ARC) + FARTHEST_ARC
        scores: Tensor = (query @ self.governor(words).transpose(1, 2)).float() / 4
        scores = scores + 3 * by_distance.float().gather(2, near)
        return torch.masked_fill(scores, sentence[:, None, :] != sentence[:, :, None], IMPOSSIBLE)

    def relations(self, words: Tensor, heads: Tensor) -> Tensor:
        dependent, governor = self.as_dependent(words), pick(self.as_governor(words), heads)
        scores: Tensor = self.relation(torch.cat([dependent, governor, dependent * governor], dim=2))
        return scores


class TreeReader(nn.Module):
    """Adds to each word what the parse says of its dependents, its governor and its governor's dependents.

    A dropped subject is the absence of a dependent, which the encoder alone is slow to learn.
    """

    def __init__(self, relations: int) -> None:
        super().__init__()
        self.message = nn.Linear(WORD_WIDTH, MESSAGE_WIDTH)
        self.update = perceptron(WORD_WIDTH + 4 * (relations + MESSAGE_WIDTH), WORD_WIDTH, WORD_WIDTH)
        nn.init.zeros_(self.update.get_parameter("3.weight"))

    def forward(self, words: Tensor, attached: Tensor, relations: Tensor) -> Tensor:
        own = torch.cat([4 * relations.detach().softmax(2), functional.gelu(self.message(words))], dim=2)
        dependents = attached.transpose(1, 2) @ own
        above = attached @ torch.cat([own, dependents], dim=2)
        updated: Tensor = words + self.update(torch.cat([words, own, dependents, above], dim=2))
        return updated


class Tagger(nn.Module):
    def __init__(self, width: int, labels: Labels) -> None:
        super().__init__()
        # The encoder's few huge channels would swamp the rest, here and when the input is rounded to bytes.
        self.centre = nn.Buffer(torch.zeros(width))
        self.spread = nn.Buffer(torch.ones(width))
        self.kinds = nn.Embedding(SLOT_KINDS, WORD_WIDTH)
        self.schemes = nn.Embedding(SCHEMES, WORD_WIDTH)
        nn.init.normal_(self.schemes.weight, std=0.1)
        nn.init.normal_(self.kinds.weight, std=0.5)
        # A frozen encoder cannot learn to read the hints, so they come in here too.
        self.hints = nn.Embedding(HINTS, WORD_WIDTH)
        nn.init.zeros_(self.hints.weight)
        self.pool = nn.Linear(2 * width, WORD_WIDTH)
        self.refine = perceptron(WORD_WIDTH, WORD_WIDTH, WORD_WIDTH)
        self.norm = nn.LayerNorm(WORD_WIDTH)
        self.dropout = Dropout()
        self.tags = nn.Linear(WORD_WIDTH, sum(len(head["values"]) for head in labels["tags"]))
        self.lemmas = perceptron(WORD_WIDTH, LEMMA_WIDTH, len(labels["lemmaRules"]))
        self.parser = Parser(len(labels["relations"]))
        self.tree_reader = TreeReader(len(labels["relations"]))

    def standardised(self, states: Tensor) -> Tensor:
        return standardised(states, self.centre, self.spread)

    def word_vectors(self, states: Tensor, slots: Slots) -> Tensor:
        ends = self.standardised(states)
        pooled = self.pool(self.dropout(torch.cat([pick(ends, slots.first), pick(ends, slots.last)], dim=2)))
        hidden = pooled + self.kinds(slots.kind) + self.schemes(slots.scheme) + 4 * self.hints(slots.hint)
        vectors: Tensor = self.dropout(self.norm(hidden + self.refine(hidden)))
        return vectors

    def forward(self, vectors: Tensor, sentence: Tensor) -> Tagged:
        position = torch.ones_like(sentence).cumsum(1)
        distance = position[:, None, :] - position[:, :, None]
        arcs = self.parser.arcs(vectors, sentence, distance)
        relations = self.parser.relations(vectors, arcs.argmax(2))
        words = self.tree_reader(vectors, arcs.detach().softmax(2).masked_fill(distance == 0, 0), relations)
        return Tagged(self.tags(words), self.lemmas(vectors), arcs, relations, words)
