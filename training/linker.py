"""The network that reads a passage's mentions, across windows, and points each at its antecedent."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from dropout import Dropout
from tagger import IMPOSSIBLE, WORD_WIDTH, perceptron

# As MENTION_ROLES and REFERENT_KINDS in labels.ts.
PHRASE, GROUP, RELATIVE, OVERT, SUBJECT, POSSESSOR = range(6)
ROLES, KINDS = 6, 4
HEADS, POINTER_WIDTH = 6, 192

# The least distance of each bucket, in mentions, sentences and paragraphs.
STEPS = ([1, 2, 3, 4, 5, 7, 10, 14, 20, 30, 45, 70, 110], [1, 2, 3, 4, 6, 10], [1, 2, 3, 4, 5])
BUCKETS = [2 * len(steps) + 1 for steps in STEPS]
# Two mentions may be on one word, and their words may look alike.
RELATIONS = [BUCKETS[0] * 4, BUCKETS[1] * BUCKETS[2]]
FARTHEST = 128


class Mentions(NamedTuple):
    """For each mention of each passage, in text order. Padding has the role -1."""

    role: Tensor
    place: Tensor
    word: Tensor
    sentence: Tensor
    paragraph: Tensor
    first_key: Tensor
    last_key: Tensor


class Linked(NamedTuple):
    links: Tensor
    """Each mention's scores for each mention, then for nobody, then for a group whose members are named apart."""
    parts: Tensor
    kinds: Tensor
    draft: Tensor


def differences(values: Tensor) -> Tensor:
    return values[:, None, :] - values[:, :, None]


class Relations(nn.Module):
    """Sorts each pair of mentions by how far apart they are and how alike they look."""

    def __init__(self) -> None:
        super().__init__()
        distance = torch.arange(-FARTHEST, FARTHEST + 1)
        sizes = [torch.bucketize(distance.abs(), torch.tensor(steps), right=True) for steps in STEPS]
        self.buckets = nn.Buffer(torch.stack([size * distance.sign() + size.max() for size in sizes]), persistent=False)

    def forward(self, mentions: Mentions) -> list[Tensor]:
        place, sentence, paragraph = (
            self.buckets[unit]
            .gather(0, differences(values).flatten().clamp(-FARTHEST, FARTHEST) + FARTHEST)
            .reshape(values.shape[0], values.shape[1], -1)
            for unit, values in enumerate([mentions.place, mentions.sentence, mentions.paragraph])
        )
        first, last = mentions.first_key, mentions.last_key
        alike = (first[:, None, :] == first[:, :, None]) | (last[:, None, :] == last[:, :, None])
        same_word = mentions.word[:, None, :] == mentions.word[:, :, None]
        return [place * 4 + alike.long() * 2 + same_word.long(), sentence * BUCKETS[2] + paragraph]


class MentionLayer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.project = nn.Sequential(nn.LayerNorm(WORD_WIDTH), nn.Linear(WORD_WIDTH, 3 * WORD_WIDTH))
        self.merge = nn.Linear(WORD_WIDTH, WORD_WIDTH)
        self.refine = nn.Sequential(nn.LayerNorm(WORD_WIDTH), perceptron(WORD_WIDTH, 2 * WORD_WIDTH, WORD_WIDTH))
        self.dropout = Dropout()

    def forward(self, states: Tensor, bias: Tensor) -> Tensor:
        states = states + self.dropout(self.merge(self.attend(self.project(states), bias)))
        refined: Tensor = states + self.dropout(self.refine(states))
        return refined

    def attend(self, projected: Tensor, bias: Tensor) -> Tensor:
        rows, size = projected.shape[0], WORD_WIDTH // HEADS
        query, key, value = projected.reshape(rows, -1, 3, HEADS, size).permute(2, 0, 3, 1, 4).unbind()
        weights = ((query * size**-0.5) @ key.transpose(2, 3) + bias).softmax(3)
        return torch.matmul(weights, value).transpose(1, 2).reshape(rows, -1, WORD_WIDTH)


class Pointer(nn.Module):
    """A dot product, the target's salience, and a term for their relation that the pointing mention chooses."""

    def __init__(self) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(WORD_WIDTH)
        self.query = perceptron(WORD_WIDTH, WORD_WIDTH, POINTER_WIDTH + sum(RELATIONS) + 2)
        self.target = perceptron(WORD_WIDTH, WORD_WIDTH, POINTER_WIDTH + 1)

    def forward(self, states: Tensor, relations: list[Tensor], barred: Tensor) -> Tensor:
        states = self.norm(states)
        query, near, far, others = self.query(states).split([POINTER_WIDTH, *RELATIONS, 2], dim=2)
        target, salience = self.target(states).transpose(1, 2).split([POINTER_WIDTH, 1], dim=1)
        scores = (query @ target).float() / 8 + salience
        scores = scores + near.float().gather(2, relations[0]) + far.float().gather(2, relations[1])
        return torch.cat([scores.masked_fill(barred, IMPOSSIBLE), others.float()], dim=2)


class Linker(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.roles = nn.Embedding(ROLES, WORD_WIDTH)
        nn.init.normal_(self.roles.weight, std=0.5)
        self.enter = perceptron(WORD_WIDTH, 2 * WORD_WIDTH, WORD_WIDTH)
        self.relations = Relations()
        # Each head starts with its own liking for what is near.
        distance = (torch.arange(RELATIONS[0]) // 4 - len(STEPS[0])).abs()
        self.near_bias = nn.Parameter(-torch.linspace(0, 0.2, HEADS)[:, None] * distance)
        self.far_bias = nn.Parameter(torch.zeros(HEADS, RELATIONS[1]))
        self.lower = nn.ModuleList(MentionLayer() for _ in range(2))
        self.draft = Pointer()
        self.hear = nn.Sequential(nn.LayerNorm(2 * WORD_WIDTH), nn.Linear(2 * WORD_WIDTH, WORD_WIDTH))
        self.upper = MentionLayer()
        self.links = Pointer()
        self.parts = Pointer()
        self.kinds = nn.Sequential(nn.LayerNorm(WORD_WIDTH), nn.Linear(WORD_WIDTH, KINDS))

    def forward(self, words: Tensor, mentions: Mentions) -> Linked:
        states = words + self.roles(mentions.role.clamp(min=0))
        states = states + self.enter(states)
        relations = self.relations(mentions)
        bias = self.attention_bias(relations, mentions.role)
        for layer in self.lower:
            states = layer(states, bias)
        barred = barred_links(mentions)
        draft = self.draft(states, relations, barred)
        # Each mention hears from what it points at and from what points at it, so that a chain can agree as a whole.
        pointed = draft.softmax(2)[:, :, :-2]
        pointing = pointed.transpose(1, 2) @ states / (1 + pointed.sum(1)[:, :, None])
        states = self.upper(states + self.hear(torch.cat([pointed @ states, pointing], dim=2)), bias)
        parts = self.parts(states, relations, barred)[:, :, :-2]
        return Linked(self.links(states, relations, barred), parts, self.kinds(states), draft)

    def attention_bias(self, relations: list[Tensor], role: Tensor) -> Tensor:
        near, far = relations
        if torch.onnx.is_in_onnx_export():
            # The runtime copies whole rows of a table far faster than single values, and has no padding to hide.
            pairs = 3 * (self.near_bias.T[near] + self.far_bias.T[far])
            return pairs.permute(0, 3, 1, 2)
        bias = 3 * (looked_up(self.near_bias, near) + looked_up(self.far_bias, far))
        return bias.masked_fill(role[:, None, None, :] < 0, IMPOSSIBLE)


def looked_up(table: Tensor, relation: Tensor) -> Tensor:
    """Each head's value for each pair. Unlike indexing, `gather` sums its gradients quickly."""
    rows, count, _ = relation.shape
    return table[None, :, None].expand(rows, -1, count, -1).gather(3, relation[:, None].expand(-1, HEADS, -1, -1))


def is_phrase(role: Tensor) -> Tensor:
    return (role == PHRASE) | (role == GROUP)


def barred_links(mentions: Mentions) -> Tensor:
    """A phrase points at an earlier phrase, and a pronoun at any phrase or an earlier pronoun."""
    earlier = mentions.place[:, None, :] < mentions.place[:, :, None]
    phrase, pronoun = is_phrase(mentions.role), mentions.role >= OVERT
    to_phrase = phrase[:, None, :] & (earlier | ~phrase[:, :, None])
    return ~(to_phrase | (pronoun[:, None, :] & earlier & ~phrase[:, :, None]))


def chain_ends(links: Tensor, role: Tensor) -> Tensor:
    """Each pronoun's probability of ending on each phrase, over all routes through other pronouns: (I - A)⁻¹D."""
    pointed = links.softmax(2)[:, :, :-2]
    phrase = is_phrase(role)[:, None, :]
    ends: Tensor = torch.linalg.solve_triangular(-pointed * ~phrase, pointed * phrase, upper=False, unitriangular=True)
    return ends
