"""Reads the documents that prepare.ts writes."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
UNKNOWN = -1


@dataclass
class Example:
    """One document. Piece, slot and mention numbers count from its start, and UNKNOWN marks a missing label."""

    scheme: int
    pieces: Ints
    hints: Ints  # piece, hint
    sentence_pieces: Ints  # where each sentence starts, and the last one ends
    sentence_slots: Ints
    slots: Ints  # slot, (first piece, last piece, kind)
    tags: Ints  # slot, tag head
    syntax: Ints  # slot, (lemma rule, head slot, relation)
    mentions: Ints  # mention, (head slot, view, governor slot, 1 if "none" is right, 1 if a pronoun)
    mention_features: NDArray[np.uint8]
    pairs: NDArray[np.int32]  # pair, (anaphor, candidate, 1 if right)
    pair_features: NDArray[np.uint8]


def table(record: dict[str, Any], name: str, dtype: type = np.int64) -> NDArray[Any]:
    rows = record[name]
    return np.array(rows, dtype=dtype) if rows else np.zeros((0, 5), dtype=dtype)


def read_examples(path: Path) -> list[Example]:
    with path.open(encoding="utf-8") as lines:
        return [
            Example(
                scheme=record["scheme"],
                pieces=table(record, "pieces"),
                hints=table(record, "hints").reshape(len(record["pieces"]), -1),
                sentence_pieces=table(record, "sentencePieces"),
                sentence_slots=table(record, "sentenceSlots"),
                slots=table(record, "slots"),
                tags=table(record, "tags"),
                syntax=table(record, "syntax"),
                mentions=table(record, "mentions"),
                mention_features=table(record, "mentionFeatures", np.uint8),
                pairs=table(record, "pairs", np.int32),
                pair_features=table(record, "pairFeatures", np.uint8),
            )
            for record in map(json.loads, lines)
        ]
