"""Prints the words a second of a peer (`torch` or `spacy`) on the JSON list of texts on standard input."""

import json
import sys
import time

# XLM-R's tokenizer cuts Spanish news into about this many pieces for each word between spaces.
PIECES_A_WORD = 1.4
WINDOW, WINDOWS = 256, 8


def large_encoder() -> float:
    """An untrained encoder of XLM-R-large's shape, with no embeddings and no heads. Weights do not change its speed."""
    import torch

    layer = torch.nn.TransformerEncoderLayer(1024, 16, 4096, activation="gelu", batch_first=True)
    encoder = torch.nn.TransformerEncoder(layer, 24).eval()
    window = torch.randn(1, WINDOW, 1024)
    with torch.inference_mode():
        encoder(window)
        started = time.perf_counter()
        for _ in range(WINDOWS):
            encoder(window)
    return WINDOW * WINDOWS / PIECES_A_WORD / (time.perf_counter() - started)


def spacy_pipeline(texts: list[str]) -> float:
    import spacy

    pipeline = spacy.load("es_core_news_md", exclude=["ner"])
    pipeline(texts[0])
    started = time.perf_counter()
    for _ in pipeline.pipe(texts):
        pass
    return sum(len(text.split()) for text in texts) / (time.perf_counter() - started)


if __name__ == "__main__":
    given = json.load(sys.stdin)
    print(large_encoder() if sys.argv[1] == "torch" else spacy_pipeline(given))
