"""Cuts the base encoder's 250,000 word pieces down to those that Spanish, Turkish and Latin-script names need."""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from encoder import BASE_MODEL

SIZE = 44_000
# In this order: src/analyse/model/pieces.ts and the masking in batches.py count on it.
SPECIAL = ["<s>", "</s>", "<unk>", "<mask>"]
OWN_LETTERS = re.compile(r"▁?[!-~¡¿ºªáéíóúüñçğıöşâîûÁÉÍÓÚÜÑÇĞİÖŞÂ]*")
LATIN_CHARACTER = re.compile(r"▁?[!-ɏ€]")


def training_text(data: Path) -> Iterator[str]:
    for path in [*data.glob("es/*.conllu"), *data.glob("tr/*.conllu")]:
        if not re.fullmatch(r"es_ancora.*-dev", path.stem):
            yield from re.findall(r"^# text = (.*)", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
    for path in data.glob("raw/*.txt"):
        yield from path.read_text(encoding="utf-8").splitlines()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    parser.add_argument("work", type=Path, help="where to write pieces.json")
    arguments = parser.parse_args()

    path = hf_hub_download(BASE_MODEL, "tokenizer.json")
    tokenizer = Tokenizer.from_file(path)
    tokenizer.no_truncation()
    tokenizer.no_padding()
    scores: dict[str, float] = dict(json.loads(Path(path).read_text(encoding="utf-8"))["model"]["vocab"])
    uses: Counter[str] = Counter()
    for encoding in tokenizer.encode_batch(list(training_text(arguments.data))):
        uses.update(encoding.tokens)

    def priority(piece: str) -> tuple[bool, int, float]:
        # Among pieces that the corpora never use, a capital suggests a name.
        return bool(LATIN_CHARACTER.fullmatch(piece)), uses[piece], scores[piece] + 2 * piece[1:2].isupper()

    usable = [p for p in scores if p not in SPECIAL and (OWN_LETTERS.fullmatch(p) or LATIN_CHARACTER.fullmatch(p))]
    kept = SPECIAL + sorted(usable, key=priority, reverse=True)[: SIZE - len(SPECIAL)]
    vocabulary = {"pieces": kept, "scores": [round(scores[piece], 2) for piece in kept]}
    arguments.work.mkdir(parents=True, exist_ok=True)
    text = json.dumps(vocabulary, ensure_ascii=False, separators=(",", ":"))
    (arguments.work / "pieces.json").write_text(text, encoding="utf-8")
    print(f"{len(kept)} pieces, {sum(piece in uses for piece in kept)} of them in the corpora")


if __name__ == "__main__":
    main()
