"""The loss of each task on a batch, summed over the labels that the batch has."""

import torch
from torch import Tensor
from torch.nn import functional

from batches import Batch
from examples import UNKNOWN
from network import MENTION_WIDTH, VIEWS, Labels, Network

TAG_WEIGHTS = {"upos": 1.0, "droppedSubject": 5.0, "droppedPossessor": 4.0}
FEATURE_WEIGHT, LEMMA_WEIGHT, PRONOUN_WEIGHT, NOUN_WEIGHT = 0.4, 0.5, 3.0, 1.2

# Whether a pronoun is dropped turns on these relations.
DECISIVE_RELATIONS, DECISIVE_WEIGHT = ("nsubj", "csubj", "obj", "expl", "nmod:poss"), 2.5

Losses = dict[str, tuple[Tensor, int]]


def cross_entropy(scores: Tensor, gold: Tensor, weight: float | Tensor = 1.0) -> tuple[Tensor, int]:
    loss = functional.cross_entropy(scores.float(), gold, ignore_index=UNKNOWN, reduction="none")
    return (weight * loss).sum(), int((gold != UNKNOWN).sum())


def parse(network: Network, vectors: Tensor, batch: Batch, labels: Labels) -> tuple[Losses, Tensor]:
    """The parser's losses, and the word vectors informed by its own parse, not by the gold one."""
    analyser, sizes = network.analyser, batch.window_slots
    arcs = analyser.parser.arcs(vectors, batch.words.sentence, sizes)
    lemmas, heads, gold_relations = batch.syntax.unbind(1)
    starts = torch.tensor([0, *sizes[:-1]]).cumsum(0).repeat_interleave(torch.tensor(sizes))
    with torch.no_grad():
        relations = analyser.parser.relations(vectors, torch.cat([scores.argmax(1) for scores in arcs]) + starts)
    by_relation = [DECISIVE_WEIGHT if name.startswith(DECISIVE_RELATIONS) else 1.0 for name in labels["relations"]]
    weights = torch.tensor(by_relation)[gold_relations]
    arc_losses = [cross_entropy(*each)[0] for each in zip(arcs, heads.split(sizes), weights.split(sizes), strict=True)]
    of_gold_arcs = analyser.parser.relations(vectors, heads.clamp(min=0) + starts)
    losses = {
        "arcs": (torch.stack(arc_losses).sum(), int((heads != UNKNOWN).sum())),
        "relations": cross_entropy(of_gold_arcs, gold_relations, weights),
        "lemmas": cross_entropy(analyser.lemmas(vectors[lemmas != UNKNOWN]), lemmas[lemmas != UNKNOWN], LEMMA_WEIGHT),
    }
    return losses, analyser.tree_reader(vectors, arcs, relations)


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
    losses, vectors = parse(network, vectors, batch, labels)
    scores = analyser.tags(vectors).split([len(head["values"]) for head in labels["tags"]], dim=1)
    losses |= {
        head["name"]: cross_entropy(scores[index], batch.tags[:, index], TAG_WEIGHTS.get(head["name"], FEATURE_WEIGHT))
        for index, head in enumerate(labels["tags"])
    }
    return losses | link_losses(network, vectors, batch) if len(batch.pairs) else losses
