"""The loss of each task on a batch, against the labels and against a teacher. Each is a weighted sum over its items."""

import torch
from torch import Tensor
from torch.nn import functional

from batches import Batch
from examples import COMPLETE, PRONOUNS_AND_REPEATS, UNKNOWN, UNLINKED
from linker import OVERT, RELATIVE, barred_links, chain_ends, is_phrase
from mentions import Chosen
from network import Network, Reading
from tagger import IMPOSSIBLE

TAG_WEIGHTS = {"upos": 1, "droppedSubject": 5, "droppedPossessor": 4, "pronoun": 3, "formal": 5, "phrase": 1}
FEATURE_WEIGHT, LEMMA_WEIGHT, KIND_WEIGHT = 0.4, 0.5, 3.0
PRONOUN_WEIGHT, NAME_WEIGHT, PARTS_WEIGHT, PHRASE_WEIGHT, DRAFT_SHARE = 4.0, 3.0, 3.0, 1.5, 0.3
# Whether a pronoun is dropped turns on these relations.
DECISIVE_RELATIONS, DECISIVE_WEIGHT = ("nsubj", "csubj", "obj", "expl", "nmod:poss"), 2.0
TAUGHT_SHARE, WORDS_WEIGHT = 0.7, 2.0

Losses = dict[str, Tensor]


def cross_entropy(scores: Tensor, gold: Tensor) -> Tensor:
    picked = scores.float().log_softmax(-1).gather(-1, gold.clamp(min=0)[..., None])[..., 0]
    return -picked * (gold != UNKNOWN)


def any_right(scores: Tensor, right: Tensor) -> Tensor:
    """The negative log of the probability of all right answers together."""
    return (scores.logsumexp(-1) - scores.masked_fill(~right, IMPOSSIBLE).logsumexp(-1)) * right.any(-1)


def divergence(scores: Tensor, taught: Tensor) -> Tensor:
    own, other = scores.float().log_softmax(-1), taught.float().log_softmax(-1)
    return functional.kl_div(own, other, reduction="none", log_target=True).sum(-1)


def tag_weights(network: Network, like: Tensor) -> Tensor:
    return like.new_tensor([TAG_WEIGHTS.get(head["name"], FEATURE_WEIGHT) for head in network.labels["tags"]])


def word_losses(network: Network, reading: Reading, batch: Batch) -> Losses:
    lemmas, heads, relations = batch.syntax.unbind(2)
    by_relation = [
        DECISIVE_WEIGHT if name.startswith(DECISIVE_RELATIONS) else 1 for name in network.labels["relations"]
    ]
    weights = reading.tags.new_tensor(by_relation)[relations]
    of_gold_arcs = network.tagger.parser.relations(reading.vectors, heads.clamp(min=0))
    return {
        "tags": (cross_entropy(reading.tags, batch.tags) * tag_weights(network, reading.tags)).sum(),
        "lemmas": LEMMA_WEIGHT * cross_entropy(reading.tagged.lemmas, lemmas).sum(),
        "arcs": (weights * cross_entropy(reading.tagged.arcs, heads)).sum(),
        "relations": (weights * cross_entropy(of_gold_arcs, relations)).sum(),
    }


def same_entity(chosen: Chosen) -> Tensor:
    entity = chosen.gold.entity
    return (entity[:, None, :] == entity[:, :, None]) & (entity > 0)[:, :, None] & ~barred_links(chosen.mentions)


def right_links(chosen: Chosen, batch: Batch) -> Tensor:
    """Every answer that the labels allow, in the shape of `Linked.links`."""
    mentions, gold = chosen.mentions, chosen.gold
    coverage, marks_groups = batch.passages[:, 0, None], batch.passages[:, 1, None] > 0
    right = same_entity(chosen)
    is_first = ~right.any(2)
    # Where only pronouns' entities are labelled, two unlabelled phrases may or may not corefer.
    is_open = is_phrase(mentions.role) & (gold.entity == 0) & (coverage != COMPLETE)
    alike = mentions.last_key[:, None, :] == mentions.last_key[:, :, None]
    may_corefer = is_open[:, None, :] & is_open[:, :, None] & (alike | (coverage != PRONOUNS_AND_REPEATS)[..., None])
    is_split = gold.parts[..., 0] > 0
    split = is_first & (is_split | (~marks_groups & (gold.entity > 0) & (mentions.role >= OVERT)))
    return torch.cat(
        [right | (may_corefer & ~barred_links(mentions)), (is_first & ~is_split)[..., None], split[..., None]], 2
    )


def link_losses(reading: Reading, batch: Batch) -> Losses:
    chosen, linked = reading.chosen, reading.linked
    role, gold, coverage = chosen.mentions.role, chosen.gold, batch.passages[:, 0, None]
    right = right_links(chosen, batch)
    wrongness = any_right(linked.links, right) + DRAFT_SHARE * any_right(linked.draft, right)
    pronouns = (role >= OVERT) * gold.labelled * torch.where(gold.person == 3, 1.0, 0.5)
    phrases = (is_phrase(role) & (coverage != UNLINKED)) | ((role == RELATIVE) & (coverage == COMPLETE))

    names = same_entity(chosen) & is_phrase(role)[:, None, :]
    with torch.autocast(role.device.type, enabled=False):
        named = (chain_ends(linked.links, role) * names).sum(2)
    members = (gold.parts[..., None] == gold.entity[:, None, None, :]) & (gold.parts > 0)[..., None]
    members &= ~barred_links(chosen.mentions)[:, :, None]
    return {
        "pronouns": PRONOUN_WEIGHT * (wrongness * pronouns).sum(),
        "names": NAME_WEIGHT * (-(named.clamp(min=0) + 1e-6).log() * names.any(2) * pronouns).sum(),
        "phrases": PHRASE_WEIGHT * (wrongness * phrases).sum(),
        "parts": PARTS_WEIGHT * any_right(linked.parts[:, :, None], members).sum(),
        "kinds": KIND_WEIGHT * cross_entropy(linked.kinds, gold.kind).sum(),
    }


def taught_losses(network: Network, reading: Reading, taught: Reading, is_taught: Tensor) -> Losses:
    """How far each of the student's distributions is from the teacher's, on the slots that the teacher has read."""
    role = reading.chosen.mentions.role
    is_mention = is_taught.flatten()[reading.chosen.slots] & (role >= 0)
    own, other = reading.tagged, taught.tagged
    relations = network.tagger.parser.relations(reading.vectors, other.arcs.argmax(2))
    syntax = divergence(own.arcs, other.arcs) + divergence(relations, other.relations)
    tags = (divergence(reading.tags, taught.tags) * tag_weights(network, reading.tags)).sum(2)
    links, answers = reading.linked, taught.linked
    weights = torch.where(role >= OVERT, PRONOUN_WEIGHT + NAME_WEIGHT, PHRASE_WEIGHT) * is_mention
    pointed = divergence(links.links, answers.links) + DRAFT_SHARE * divergence(links.draft, answers.links)
    is_split = answers.links.softmax(2)[..., -1] * (role >= OVERT) * is_mention
    words = (own.words.float() - other.words.float()).square().mean(2) / other.words.float().var()
    losses = {
        "taught tags": (tags + LEMMA_WEIGHT * divergence(own.lemmas, other.lemmas)) * is_taught,
        "taught trees": syntax * is_taught,
        "taught links": pointed * weights,
        "taught parts": 2 * PARTS_WEIGHT * divergence(links.parts, answers.parts) * is_split,
        "taught kinds": KIND_WEIGHT * divergence(links.kinds, answers.kinds) * is_mention,
        "taught words": WORDS_WEIGHT * words * is_taught,
    }
    return {name: TAUGHT_SHARE * loss.sum() for name, loss in losses.items()}
