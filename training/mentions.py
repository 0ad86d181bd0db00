"""Chooses the mentions that the linker reads of each passage, and looks up what the labels say of them."""

from typing import NamedTuple

import torch
from torch import Tensor

from batches import Batch
from examples import COMPLETE, UNKNOWN, UNLINKED
from linker import OVERT, PHRASE, POSSESSOR, SUBJECT, Mentions, is_phrase

ABSENT = -1
# A word has three cells: for its dropped possessor, itself, and its dropped subject.
CELLS = 3


class Gold(NamedTuple):
    """For each mention. An entity is a number from 1, or 0 for none; `parts` has three."""

    labelled: Tensor
    entity: Tensor
    person: Tensor
    kind: Tensor
    parts: Tensor


class Chosen(NamedTuple):
    slots: Tensor
    """Each mention's place among all the slots of the batch."""
    mentions: Mentions
    gold: Gold


def predicted_roles(tags: dict[str, Tensor], batch: Batch) -> Tensor:
    """The role in each cell of each word of each passage, from the best value of each tag head."""
    place = batch.words[..., 0]
    is_word = (place >= 0) & (tags["upos"][place] > 0)

    def role(head: str, value: int) -> Tensor:
        return torch.where(tags[head][place] > 0, value, ABSENT)

    # The values of `phrase` after "_" are the first roles, in order.
    word = torch.maximum(role("pronoun", OVERT), tags["phrase"][place] - 1)
    cells = torch.stack([role("droppedPossessor", POSSESSOR), word, role("droppedSubject", SUBJECT)], dim=2)
    return cells.masked_fill(~is_word[..., None], ABSENT)


def cell_of(role: Tensor) -> Tensor:
    return 1 + (role == SUBJECT).long() - (role == POSSESSOR).long()


def label_grid(batch: Batch) -> Tensor:
    """The row of `batch.mentions` that covers each cell, or -1."""
    passage, first, last, role = batch.mentions[:, :4].T
    grid = batch.words.new_full((*batch.words.shape[:2], CELLS), -1)
    for offset in range(6):
        grid[passage, torch.minimum(first + offset, last), cell_of(role)] = torch.arange(len(role), device=role.device)
    return grid


def corrected_roles(predicted: Tensor, batch: Batch, grid: Tensor) -> Tensor:
    """Labelled passages get their own pronouns. Phrases are predicted, and one is added for a label that has none."""
    passage, role, first = batch.mentions[:, 0], batch.mentions[:, 3], batch.mentions[:, 1] + batch.mentions[:, 10]
    coverage = batch.passages[:, 0, None, None]
    roles = predicted.masked_fill((coverage == COMPLETE) | ((coverage != UNLINKED) & (predicted >= OVERT)), ABSENT)
    found = torch.zeros(len(role) + 1, dtype=torch.long, device=role.device)
    found.index_add_(0, grid.flatten() + 1, (roles == PHRASE).flatten().long())
    cell = cell_of(role)
    is_found = (role == PHRASE) & (found[1:] > 0)
    roles[passage, first, cell] = torch.where(is_found, roles[passage, first, cell], role)
    return roles


def choose(tags: dict[str, Tensor], batch: Batch, corrected: bool) -> Chosen:
    roles, grid = predicted_roles(tags, batch), label_grid(batch)
    roles = (corrected_roles(roles, batch, grid) if corrected else roles).flatten(1)
    count = max(8, (int((roles != ABSENT).sum(1).max()) + 7) // 8 * 8)
    order = (roles == ABSENT).byte().argsort(dim=1, stable=True)[:, :count]
    role, word = roles.gather(1, order), order // CELLS
    slots, *about = batch.words.gather(1, word[..., None].expand(-1, -1, 5)).unbind(2)
    mentions = Mentions(role, torch.ones_like(role).cumsum(1), word, *about)

    unlabelled = batch.mentions.new_tensor([[0, 0, 0, ABSENT, 0, 0, UNKNOWN, 0, 0, 0, 0]])
    labels = torch.cat([unlabelled, batch.mentions])[grid.flatten(1).gather(1, order) + 1]
    fits = ((labels[..., 3] == role) | (is_phrase(labels[..., 3]) & is_phrase(role))) & (role != ABSENT)
    labels = torch.where(fits[..., None], labels, unlabelled)
    return Chosen(
        slots.clamp(min=0), mentions, Gold(fits, labels[..., 4], labels[..., 5], labels[..., 6], labels[..., 7:10])
    )
