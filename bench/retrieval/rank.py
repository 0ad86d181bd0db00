"""Gives each question its best passage, by BM25 and by embeddings, in each index of the JSON on standard input."""

import json
import sqlite3
import sys
from pathlib import Path

import bm25s
import numpy as np
import Stemmer
from numpy.typing import NDArray

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
STEMMERS = {"es": "spanish", "tr": "turkish"}
TURKISH_CAPITALS = str.maketrans("İI", "iı")
TEXTS_A_COMMIT = 512


def by_bm25(language: str, questions: list[str], passages: list[str]) -> list[int]:
    def stems(texts: list[str]) -> list[list[str]]:
        cased = [text.translate(TURKISH_CAPITALS) for text in texts] if language == "tr" else texts
        stemmer = Stemmer.Stemmer(STEMMERS[language])
        return list(bm25s.tokenize(cased, stopwords=None, stemmer=stemmer, return_ids=False, show_progress=False))

    index = bm25s.BM25()
    index.index(stems(passages), show_progress=False)
    return [int(index.get_scores(words).argmax()) for words in stems(questions)]


def embeddings(texts: set[str], cache: Path) -> dict[str, NDArray[np.float32]]:
    """Only texts that the cache lacks are embedded, so a second model of prodrop costs little."""
    cache.mkdir(parents=True, exist_ok=True)
    store = sqlite3.connect(cache / f"{Path(MODEL).name}.sqlite")
    store.execute("create table if not exists vectors (text primary key, vector)")
    missing = sorted(texts - {text for (text,) in store.execute("select text from vectors")}, key=len)
    if missing:
        from sentence_transformers import SentenceTransformer

        print(f"Embedding {len(missing)} of {len(texts)} texts.", file=sys.stderr)
        model = SentenceTransformer(MODEL, device="cpu").bfloat16()
        for first in range(0, len(missing), TEXTS_A_COMMIT):
            some = missing[first : first + TEXTS_A_COMMIT]
            vectors = model.encode(some, normalize_embeddings=True)
            with store:
                store.executemany(
                    "insert or ignore into vectors values (?, ?)", zip(some, map(bytes, vectors), strict=True)
                )
    return {text: np.frombuffer(vector, np.float32) for text, vector in store.execute("select * from vectors")}


def main() -> None:
    given = json.load(sys.stdin.buffer)
    questions, indexes = given["questions"], given["indexes"]
    best = {"BM25": [by_bm25(given["language"], questions, passages) for passages in indexes]}
    if given["embeds"]:
        vectors = embeddings(set(questions).union(*indexes), Path(given["cache"]))
        asked, *indexed = (np.stack([vectors[text] for text in texts]) for texts in [questions, *indexes])
        best["Embeddings"] = [(asked @ passages.T).argmax(axis=1).tolist() for passages in indexed]
    json.dump(best, sys.stdout)


if __name__ == "__main__":
    main()
