"""A quick likeness of right-name F1, to choose a checkpoint by. Published figures come from `prodrop eval`."""

import torch

from batches import Batch
from linker import OVERT, chain_ends, is_phrase
from network import Network


@torch.no_grad()
def right_name_f1(network: Network, batches: list[Batch]) -> float:
    right = given = expected = 0
    for batch in batches:
        reading = network(batch, corrected=False)
        mentions, gold = reading.chosen.mentions, reading.chosen.gold
        with torch.autocast(mentions.role.device.type, enabled=False):
            ends = chain_ends(reading.linked.links, mentions.role)
            alike = (mentions.first_key[:, None, :] == mentions.first_key[:, :, None]) & is_phrase(mentions.role)[
                :, None
            ]
            share, best = (ends @ alike.float() + ends / 100).max(2)
        is_given = (mentions.role >= OVERT) & (share > 1 - ends.sum(2)) & (~gold.labelled | (gold.person == 3))
        given += int(is_given.sum())
        right += int((is_given & (gold.entity > 0) & (gold.entity == gold.entity.gather(1, best))).sum())
        passage, _, _, role, entity, person = batch.mentions[:, :6].T
        key = passage * 10_000 + entity
        is_named = torch.isin(key, key[is_phrase(role) & (entity > 0)])
        expected += int(((role >= OVERT) & (person == 3) & is_named).sum())
    return 200 * right / max(1, given + expected)
