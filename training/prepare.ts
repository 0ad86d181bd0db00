/** Turns the corpora into training examples, with the product's own tokenizer and mentions. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { PieceVocabulary } from "../src/analyse/model/pieces.js";
import { seededRandom } from "../src/core/random.js";
import { type Corpus, otherCorpora, treebanks } from "./prepare/corpora.js";
import { ExampleWriter } from "./prepare/example.js";
import { collectLabels } from "./prepare/inventory.js";
import { writeTables } from "./prepare/tables.js";
import { renamed } from "./prepare/variants.js";

function prepare(data: string, work: string): void {
  const json = (name: string) => JSON.parse(readFileSync(join(work, name), "utf8"));
  const withTrees = treebanks(data);
  // A checkpoint needs the labels that it was trained with.
  if (!existsSync(join(work, "labels.json"))) {
    const documents = withTrees.flatMap((corpus) => corpus.documents);
    writeFileSync(join(work, "labels.json"), JSON.stringify(collectLabels(documents)));
  }
  const [vocabulary, labels] = [new PieceVocabulary(json("pieces.json")), json("labels.json")];
  const random = seededRandom(1);
  const listed: Record<string, { weight: number; raw: boolean; original?: string }> = {};
  mkdirSync(join(work, "examples"), { recursive: true });

  const write = ({ name, documents, spellings, weight, raw }: Corpus) => {
    for (const [index, [variant, share]] of spellings.entries()) {
      // A spelling that is read seldom needs only some of the documents, each read more often.
      const kept = Math.min(1, share * (raw ? 2 : 6));
      const writer = new ExampleWriter(vocabulary, labels);
      for (const document of documents) if (random() < kept) writer.add(document, variant(document.language, random));
      if (writer.tables.documents.length === 0) continue;
      const file = index === 0 ? name : `${name}-${index}`;
      writeTables(join(work, "examples", `${file}.safetensors`), writer.tables);
      listed[file] = {
        weight: (weight * share) / kept,
        raw: raw ?? false,
        ...(variant === renamed && { original: name }),
      };
    }
    const words = documents.reduce((sum, { text }) => sum + (text.match(/\S+/g)?.length ?? 0), 0);
    console.log(`${name}: ${documents.length} documents${words ? `, ${words} words` : ""}`);
  };
  for (const corpus of withTrees.splice(0)) write(corpus);
  for (const corpus of otherCorpora(data)) write(corpus);
  writeFileSync(join(work, "examples", "corpora.json"), JSON.stringify(listed, null, 1));
}

new Command("prepare")
  .argument("<data>", "the folder of corpora")
  .argument("<work>", "the folder that pretrained.py wrote to")
  .action(prepare)
  .parse();
