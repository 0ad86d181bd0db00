"""Prints a peer's speed (`torch` or `spacy`) as JSON. Standard input is JSON with a `short` and a `long` text."""

import json
import statistics
import sys
import time
from collections.abc import Callable

STARTED = time.perf_counter()
# XLM-R's tokenizer cuts Spanish news into about this many pieces for each word between spaces.
PIECES_A_WORD = 1.4
WINDOW = 256


def median_seconds(work: Callable[[], object], rounds: int) -> float:
    times = []
    for _ in range(rounds):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def large_encoder() -> dict[str, float]:
    """An untrained encoder of XLM-R-large's shape, with no embeddings and no heads. Weights do not change its speed."""
    import torch

    layer = torch.nn.TransformerEncoderLayer(1024, 16, 4096, activation="gelu", batch_first=True)
    encoder = torch.nn.TransformerEncoder(layer, 24).eval()
    window = torch.randn(1, WINDOW, 1024)
    with torch.inference_mode():
        return {"wordsASecond": WINDOW / PIECES_A_WORD / median_seconds(lambda: encoder(window), 3)}


def spacy_pipeline(short: str, long: str) -> dict[str, float]:
    import spacy

    pipeline = spacy.load("es_core_news_md", exclude=["ner"])
    pipeline(short)
    start = time.perf_counter() - STARTED
    # Whichever suits it better: the text as one document, or its paragraphs in batches.
    whole = median_seconds(lambda: pipeline(long), 3)
    batched = median_seconds(lambda: list(pipeline.pipe(line for line in long.splitlines() if line)), 3)
    return {
        "wordsASecond": len(long.split()) / min(whole, batched),
        "shortSeconds": median_seconds(lambda: pipeline(short), 21),
        "startSeconds": start,
    }


if __name__ == "__main__":
    given = json.load(sys.stdin)
    print(json.dumps(large_encoder() if sys.argv[1] == "torch" else spacy_pipeline(given["short"], given["long"])))
