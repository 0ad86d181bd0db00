"""Reads the examples that prepare.ts wrote. example.ts describes their tables."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

Table = NDArray[np.int16]
UNKNOWN = -1
# How much a document says of coreference, as COVERAGE in example.ts.
UNLINKED, PRONOUNS_ONLY, PRONOUNS_AND_REPEATS, COMPLETE = range(4)


@dataclass
class Example:
    scheme: int
    coverage: int
    marks_groups: int
    sentences: Table
    pieces: Table
    slots: Table
    tags: Table
    syntax: Table
    mentions: Table


@dataclass
class Corpus:
    examples: list[Example]
    weight: float
    """How often an epoch reads it; 0 for a development set."""
    raw: bool


def read_corpus(path: Path) -> list[Example]:
    tables = {name: table.T for name, table in load_file(path).items()}
    names = ["sentences", "pieces", "slots", "tags", "syntax", "mentions"]
    documents = tables["documents"].astype(np.int64)
    parts = [np.split(tables[name], documents[:-1, 3 + column].cumsum()) for column, name in enumerate(names)]
    return [Example(int(row[0]), int(row[1]), int(row[2]), *own) for row, *own in zip(documents, *parts, strict=True)]


def read_corpora(folder: Path, renamed: bool = True) -> dict[str, Corpus]:
    """Without `renamed`, a corpus with other first names gives way to its original."""
    listed = json.loads((folder / "corpora.json").read_text())
    files = {name: name if renamed else about.get("original", name) for name, about in listed.items()}
    examples = {file: read_corpus(folder / f"{file}.safetensors") for file in set(files.values())}
    return {name: Corpus(examples[files[name]], about["weight"], about["raw"]) for name, about in listed.items()}
