/** Turns the corpora into training examples, with the product's own tokenizer, mentions and features. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { PieceVocabulary } from "../src/analyse/model/pieces.js";
import { seededRandom } from "../src/core/random.js";
import { createPipeline } from "../src/node.js";
import { readCorpora } from "./prepare/corpora.js";
import { ExampleWriter } from "./prepare/example.js";
import { collectLabels } from "./prepare/inventory.js";

async function prepare(data: string, work: string, { parser }: { parser?: string }): Promise<void> {
  const model = parser === undefined ? undefined : await createPipeline({ model: parser, threads: 1 }).model();
  const corpora = await readCorpora(data, model);
  const json = (name: string) => JSON.parse(readFileSync(join(work, name), "utf8"));
  // A later stage keeps the labels that the checkpoint was trained with.
  if (!existsSync(join(work, "labels.json"))) {
    const documents = Object.values(corpora).flatMap((corpus) => corpus.documents);
    writeFileSync(join(work, "labels.json"), JSON.stringify(collectLabels(documents)));
  }
  const writer = new ExampleWriter(new PieceVocabulary(json("pieces.json")), json("labels.json"));
  const random = seededRandom(1);
  const weights: Record<string, number> = {};
  mkdirSync(join(work, "examples"), { recursive: true });
  for (const [name, { documents, variants }] of Object.entries(corpora)) {
    for (const [index, [variant, weight]] of variants.entries()) {
      // A variant that is read seldom needs only some of the documents, each read more often.
      const share = Math.min(1, weight * 8);
      const lines = documents
        .filter(() => random() < share)
        .flatMap((document) => writer.example(document, variant(document.language, random)) ?? [])
        .map((example) => `${JSON.stringify(example)}\n`);
      writeFileSync(join(work, "examples", `${name}-${index}.jsonl`), lines.join(""));
      weights[`${name}-${index}`] = weight / share;
    }
    const words = documents.flatMap(({ sentences }) => sentences).reduce((sum, { words }) => sum + words.length, 0);
    console.log(`${name}: ${documents.length} documents, ${words} words`);
  }
  writeFileSync(join(work, "examples", "weights.json"), JSON.stringify(weights, null, 1));
}

await new Command("prepare")
  .argument("<data>", "the folder of corpora")
  .argument("<work>", "the folder that vocabulary.py wrote to")
  .option("--parser <folder>", "a model that parses the labelled sets; without one the resolver gets no examples")
  .action(prepare)
  .parseAsync();
