"""Downloads XLM-RoBERTa, and cuts it to the layers and the word pieces that prodrop uses."""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from huggingface_hub import hf_hub_download
from safetensors import safe_open
from safetensors.torch import save_file
from tokenizers import Tokenizer
from torch import Tensor, cat

from encoder import PUBLISHED_NAMES, SIZES, Size

VOCABULARY_SIZE = 31_000
# In this order: pieces.ts and the masking in batches.py count on it.
SPECIAL = ["<s>", "</s>", "<unk>", "<mask>"]
OWN_LETTERS = re.compile(r"▁?[!-~¡¿ºªáéíóúüñçğıöşâîûÁÉÍÓÚÜÑÇĞİÖŞÂ]*")
LATIN_CHARACTER = re.compile(r"▁?[!-ɏ€]")


def training_text(data: Path) -> Iterator[str]:
    for path in [*data.glob("es/*.conllu"), *data.glob("tr/*.conllu")]:
        if not re.fullmatch(r"es_ancora.*-dev", path.stem):
            yield from re.findall(r"^# text = (.*)", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
    for path in data.glob("raw/*.txt"):
        yield from path.read_text(encoding="utf-8").splitlines()
    for path in data.glob("raw/*.jsonl"):
        yield from (json.loads(line)["text"] for line in path.read_text(encoding="utf-8").split("\n") if line)
    for path in Path(__file__).parent.glob("data/*.txt"):
        yield from re.sub(r"\[|\|[^]]*]", "", path.read_text(encoding="utf-8")).splitlines()


def vocabulary(data: Path, tokenizer_file: str) -> dict[str, list[str] | list[float] | list[int]]:
    """The pieces that Spanish, Turkish and Latin-script names need, with their scores and their published rows."""
    published = json.loads(Path(tokenizer_file).read_text(encoding="utf-8"))["model"]["vocab"]
    scores: dict[str, float] = dict(published)
    rows = {piece: row for row, (piece, _) in enumerate(published)}
    uses: Counter[str] = Counter()
    for encoding in Tokenizer.from_file(tokenizer_file).encode_batch_fast(list(training_text(data))):
        uses.update(published[row][0] for row in encoding.ids)

    def priority(piece: str) -> tuple[bool, int, float]:
        # Among pieces that the corpora never use, a capital suggests a name.
        return bool(LATIN_CHARACTER.fullmatch(piece)), uses[piece], scores[piece] + 2 * piece[1:2].isupper()

    usable = [p for p in scores if p not in SPECIAL and (OWN_LETTERS.fullmatch(p) or LATIN_CHARACTER.fullmatch(p))]
    kept = SPECIAL + sorted(usable, key=priority, reverse=True)[: VOCABULARY_SIZE - len(SPECIAL)]
    print(f"{len(kept)} pieces cover {sum(uses[piece] for piece in kept) / uses.total():.2%} of the corpora")
    return {"pieces": kept, "scores": [round(scores[p], 2) for p in kept], "rows": [rows[p] for p in kept]}


def cut_encoder(size: Size, rows: list[int]) -> dict[str, Tensor]:
    with safe_open(hf_hub_download(size.repository, "model.safetensors", revision=size.revision), "pt") as file:

        def read(name: str) -> Tensor:
            tensor: Tensor = file.get_tensor(f"roberta.{name}")
            return tensor

        # RoBERTa's positions start at 2.
        positions = read("embeddings.position_embeddings.weight")[2:] + read("embeddings.token_type_embeddings.weight")
        state = {"pieces.weight": read("embeddings.word_embeddings.weight")[rows], "positions.weight": positions}
        for kind in ("weight", "bias"):
            state[f"norm.{kind}"] = read(f"embeddings.LayerNorm.{kind}")
            for layer in range(size.layers):
                for name, parts in PUBLISHED_NAMES.items():
                    tensors = [read(f"encoder.layer.{layer}.{part}.{kind}") for part in parts]
                    state[f"layers.{layer}.{name}.{kind}"] = cat(tensors)
    return state


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    parser.add_argument("work", type=Path, help="where to write the vocabulary and the encoders")
    arguments = parser.parse_args()

    base = SIZES["bundled"]
    table = vocabulary(arguments.data, hf_hub_download(base.repository, "tokenizer.json", revision=base.revision))
    rows = [int(row) for row in table.pop("rows")]
    work: Path = arguments.work
    work.mkdir(parents=True, exist_ok=True)
    (work / "pieces.json").write_text(json.dumps(table, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")
    (work / "rows.json").write_text(json.dumps(rows))
    for name, size in SIZES.items():
        save_file(cut_encoder(size, rows), work / f"{name}-pretrained.safetensors")


if __name__ == "__main__":
    main()
