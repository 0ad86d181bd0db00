"""The loss of each task on a batch, summed over the labels that the batch has."""

import torch
from torch import Tensor
from torch.nn import functional

from batches import Batch
from examples import UNKNOWN
from network import MENTION_WIDTH, VIEWS, Labels, Network

TAG_WEIGHTS = {"upos": 1.0, "droppedSubject": 3.0, "droppedPossessor": 3.0}
FEATURE_WEIGHT, LEMMA_WEIGHT, PRONOUN_WEIGHT, NOUN_WEIGHT = 0.4, 0.5, 3.0, 1.2

Losses = dict[str, tuple[Tensor, int]]


def cross_entropy(scores: Tensor, gold: Tensor, weight: float = 1.0) -> tuple[Tensor, int]:
    loss = functional.cross_entropy(scores.float(), gold, ignore_index=UNKNOWN, reduction="sum")
    return weight * loss, int((gold != UNKNOWN).sum())


def syntax_losses(network: Network, vectors: Tensor, batch: Batch) -> Losses:
    parser = network.analyser.parser
    parsed = batch.syntax[:, 0:3].max(1).values != UNKNOWN
    arcs, governors, start = torch.zeros(()), [], 0
    for size in batch.window_slots:
        window = slice(start, start + size)
        heads = batch.syntax[window, 1]
        if (heads != UNKNOWN).any():
            arcs = arcs + cross_entropy(parser.arcs(vectors[window], batch.words.sentence[window]), heads)[0]
        governors.append(heads.clamp(min=0) + start)
        start += size
    return {
        "arcs": (arcs, int((batch.syntax[:, 1] != UNKNOWN).sum())),
        "relations": cross_entropy(parser.relations(vectors, torch.cat(governors)), batch.syntax[:, 2]),
        "lemmas": cross_entropy(network.analyser.lemmas(vectors[parsed]), batch.syntax[parsed, 0], LEMMA_WEIGHT),
    }


def link_losses(network: Network, vectors: Tensor, batch: Batch) -> Losses:
    """The negative log of the probability of all right answers together."""
    heads, view, governors, none_is_right, is_pronoun = batch.mentions.unbind(1)
    views = network.analyser.views(vectors).view(-1, MENTION_WIDTH)
    mentions = views.index_select(0, heads * VIEWS + view) + views.index_select(0, governors * VIEWS + VIEWS - 1)
    scores, none = network.resolver(mentions, batch.mention_features, batch.pairs[:, :2], batch.pair_features)
    anaphors = batch.pairs[:, 0]
    odds = (scores.float() - none.float()[anaphors]).clamp(-40, 40).exp()
    total = torch.ones(len(none)).index_add(0, anaphors, odds)
    right = none_is_right.float().index_add(0, anaphors, odds * batch.pairs[:, 2])
    answerable = right > 0
    loss = total.log() - right.clamp(min=1e-20).log()
    pronouns, nouns = answerable & (is_pronoun == 1), answerable & (is_pronoun == 0)
    return {
        "pronouns": (PRONOUN_WEIGHT * loss[pronouns].sum(), int(pronouns.sum())),
        "nouns": (NOUN_WEIGHT * loss[nouns].sum(), int(nouns.sum())),
    }


def batch_losses(network: Network, batch: Batch, labels: Labels) -> Losses:
    analyser = network.analyser
    vectors = analyser.word_vectors(analyser.encoder(batch.pieces, batch.hints, batch.window_pieces), batch.words)
    scores = analyser.tags(vectors).split([len(head["values"]) for head in labels["tags"]], dim=1)
    losses = {
        head["name"]: cross_entropy(scores[index], batch.tags[:, index], TAG_WEIGHTS.get(head["name"], FEATURE_WEIGHT))
        for index, head in enumerate(labels["tags"])
    }
    losses |= syntax_losses(network, vectors, batch)
    return losses | link_losses(network, vectors, batch) if len(batch.pairs) else losses
