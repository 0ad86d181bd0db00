"""The two networks: the analyser reads a window of text, and the resolver scores pairs of mentions."""

from typing import NamedTuple, TypedDict

import torch
from torch import Tensor, nn
from torch.nn import functional

from encoder import WIDTH, Dropout, Encoder
from shapes import Linear

SLOT_KINDS, SCHEMES = 14, 4
ARC_WIDTH, RELATION_WIDTH, LEMMA_WIDTH, PAIR_WIDTH = 256, 192, 160, 128
MESSAGE_WIDTH, FARTHEST_ARC = 43, 12
# As in src/analyse/model/mention-vectors.ts: a word as a head, as host of either kind of zero, and as a governor.
VIEWS, MENTION_WIDTH = 4, 256
# As in src/resolve/neural/features.ts: room for the one-hot features.
MENTION_FEATURES, PAIR_FEATURES = 192, 256


class TagHead(TypedDict):
    name: str
    values: list[str]


class Labels(TypedDict):
    tags: list[TagHead]
    lemmaRules: list[str]
    relations: list[str]


class Words(NamedTuple):
    """For each slot: its token's first and last piece, its kind, its scheme and its sentence."""

    first: Tensor
    last: Tensor
    kind: Tensor
    scheme: Tensor
    sentence: Tensor


def perceptron(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(Linear(inputs, hidden), nn.GELU(), Dropout(), Linear(hidden, outputs))


def window_arcs(dependents: Tensor, governors: Tensor, sentence: Tensor) -> Tensor:
    query, by_distance = dependents.split([ARC_WIDTH, 2 * FARTHEST_ARC + 1], dim=1)
    position = torch.arange(dependents.shape[0])
    distance = (position[None, :] - position[:, None]).clamp(-FARTHEST_ARC, FARTHEST_ARC) + FARTHEST_ARC
    scores: Tensor = query @ governors.T / 4 + by_distance.gather(1, distance) * 3
    return scores.masked_fill(sentence[None, :] != sentence[:, None], -1e4)


class Parser(nn.Module):
    def __init__(self, relations: int) -> None:
        super().__init__()
        self.dependent = perceptron(WIDTH, ARC_WIDTH, ARC_WIDTH + 2 * FARTHEST_ARC + 1)
        self.governor = nn.Sequential(Linear(WIDTH, ARC_WIDTH), nn.GELU(), Dropout())
        self.as_dependent = Linear(WIDTH, RELATION_WIDTH)
        self.as_governor = Linear(WIDTH, RELATION_WIDTH)
        self.relation = perceptron(3 * RELATION_WIDTH, RELATION_WIDTH, relations)

    def arcs(self, words: Tensor, sentence: Tensor, windows: list[int] | None = None) -> list[Tensor]:
        """Scores each word (row) of each window as a dependent of each word (column). The diagonal is the root."""
        tables = [self.dependent(words).float(), self.governor(words).float(), sentence]
        if windows is None:
            return [window_arcs(*tables)]
        return list(map(window_arcs, *(table.split(windows) for table in tables)))

    def relations(self, words: Tensor, heads: Tensor) -> Tensor:
        dependent, governor = self.as_dependent(words), self.as_governor(words)[heads]
        scores: Tensor = self.relation(torch.cat([dependent, governor, dependent * governor], dim=1))
        return scores


class TreeReader(nn.Module):
    """Adds to each word what the parse says of its dependents, its governor and its governor's dependents.

    A dropped subject is the absence of a dependent, which the encoder alone is slow to learn.
    """

    def __init__(self, relations: int) -> None:
        super().__init__()
        self.message = Linear(WIDTH, MESSAGE_WIDTH)
        self.update = perceptron(WIDTH + 4 * (relations + MESSAGE_WIDTH), WIDTH, WIDTH)
        nn.init.zeros_(self.update.get_parameter("3.weight"))

    def forward(self, words: Tensor, arcs: list[Tensor], relations: Tensor) -> Tensor:
        """`arcs` has the scores of each window."""
        messages = torch.cat([4 * relations.detach().softmax(1), functional.gelu(self.message(words))], dim=1)
        windows = [messages] if len(arcs) == 1 else messages.split([len(scores) for scores in arcs])
        neighbours = []
        for scores, own in zip(arcs, windows, strict=True):
            position = torch.arange(scores.shape[0])
            attached = scores.detach().softmax(1) * (position[:, None] != position[None, :])
            dependents = attached.T @ own.float()
            neighbours.append(torch.cat([dependents, attached @ torch.cat([own.float(), dependents], dim=1)], dim=1))
        heard = torch.cat(neighbours).to(words.dtype)
        updated: Tensor = words + self.update(torch.cat([words, messages, heard], dim=1))
        return updated


class Analyser(nn.Module):
    def __init__(self, pieces: int, labels: Labels) -> None:
        super().__init__()
        self.encoder = Encoder(pieces)
        self.kinds = nn.Embedding(SLOT_KINDS, WIDTH)
        self.schemes = nn.Embedding(SCHEMES, WIDTH)
        nn.init.normal_(self.schemes.weight, std=0.1)
        nn.init.normal_(self.kinds.weight, std=0.5)
        self.pool = Linear(2 * WIDTH, WIDTH)
        self.refine = Linear(WIDTH, WIDTH)
        self.norm = nn.LayerNorm(WIDTH)
        self.dropout = Dropout()
        self.tags = Linear(WIDTH, sum(len(head["values"]) for head in labels["tags"]))
        self.lemmas = perceptron(WIDTH, LEMMA_WIDTH, len(labels["lemmaRules"]))
        self.parser = Parser(len(labels["relations"]))
        self.tree_reader = TreeReader(len(labels["relations"]))
        self.views = Linear(WIDTH, VIEWS * MENTION_WIDTH)

    def word_vectors(self, states: Tensor, words: Words) -> Tensor:
        first, last = states[words.first], states[words.last]
        hidden = self.pool(torch.cat([first, last], dim=1)) + self.kinds(words.kind) + self.schemes(words.scheme)
        vectors: Tensor = self.dropout(self.norm(first + last + self.refine(functional.gelu(hidden))))
        return vectors

    def forward(self, pieces: Tensor, hints: Tensor, slots: Tensor) -> tuple[Tensor, ...]:
        """One window, as it runs in the product."""
        words = Words(*slots.unbind(1))
        vectors = self.word_vectors(self.encoder(pieces, hints), words)
        [arcs] = self.parser.arcs(vectors, words.sentence)
        relations = self.parser.relations(vectors, arcs.argmax(1))
        informed = self.tree_reader(vectors, [arcs], relations)
        return self.tags(informed), self.lemmas(vectors), arcs, relations, self.views(informed)


class Resolver(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.mention_features = Linear(MENTION_FEATURES, MENTION_WIDTH)
        self.refine = perceptron(MENTION_WIDTH, MENTION_WIDTH, MENTION_WIDTH)
        self.norm = nn.LayerNorm(MENTION_WIDTH)
        self.dropout = Dropout()
        self.as_anaphor = Linear(MENTION_WIDTH, 2 * PAIR_WIDTH)
        self.as_candidate = Linear(MENTION_WIDTH, 2 * PAIR_WIDTH)
        self.product = Linear(PAIR_WIDTH, PAIR_WIDTH, bias=False)
        self.pair_features = Linear(PAIR_FEATURES, PAIR_WIDTH, bias=False)
        nn.init.normal_(self.pair_features.weight, std=0.15)
        nn.init.normal_(self.mention_features.weight, std=0.15)
        self.score = nn.Sequential(nn.ReLU(), Linear(PAIR_WIDTH, PAIR_WIDTH), nn.ReLU(), Linear(PAIR_WIDTH, 1))
        self.none = perceptron(MENTION_WIDTH, PAIR_WIDTH, 1)

    def forward(
        self, vectors: Tensor, mention_features: Tensor, pairs: Tensor, pair_features: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Scores each pair of anaphor and candidate, and each mention's having no antecedent."""
        mentions = vectors + self.mention_features(mention_features.to(vectors.dtype))
        mentions = self.dropout(self.norm(mentions + self.refine(mentions)))
        anaphor_terms, anaphor_factors = self.as_anaphor(mentions).chunk(2, dim=1)
        candidate_terms, candidate_factors = self.as_candidate(mentions).chunk(2, dim=1)
        anaphors, candidates = pairs.unbind(1)
        product = anaphor_factors.index_select(0, anaphors) * candidate_factors.index_select(0, candidates)
        hidden = anaphor_terms.index_select(0, anaphors) + candidate_terms.index_select(0, candidates)
        hidden = hidden + self.product(product) + self.pair_features(pair_features.to(vectors.dtype))
        return 2 * self.score(hidden)[:, 0] + product.sum(1) / 16, self.none(mentions)[:, 0]


class Network(nn.Module):
    def __init__(self, pieces: int, labels: Labels) -> None:
        super().__init__()
        self.analyser = Analyser(pieces, labels)
        self.resolver = Resolver()
