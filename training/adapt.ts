/** Tunes a model's heads on a user's own labelled documents, and says what that gained on those that it kept back. */
import { spawnSync } from "node:child_process";
import { copyFile, mkdir, mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { readDescription } from "../src/analyse/model/runtime.js";
import { readGoldFile } from "../src/cli/gold-file.js";
import { ProdropError } from "../src/core/errors.js";
import { seededRandom } from "../src/core/random.js";
import type { GoldDocument } from "../src/evaluate/gold.js";
import { summarize } from "../src/evaluate/summary.js";
import { detectLanguage } from "../src/languages/detect.js";
import { allFilesOf, BUNDLED_MODEL, locateModel, readModelFile } from "../src/node/model-files.js";
import { createPipeline } from "../src/node.js";
import type { LabelledDocument } from "../src/read/labelled.js";
import { scoreFromText } from "./development-sets.js";
import { annotated } from "./prepare/corpora.js";
import { ExampleWriter } from "./prepare/example.js";
import { writeTables } from "./prepare/tables.js";

const FEWEST_DOCUMENTS = 4;
const KEPT_BACK = 0.25;

interface Options {
  readonly output: string;
  readonly model?: string;
  readonly python: string;
}

/** CorefUD's entities as labels. A coordination is left out, since its label would have to stand on its conjunction. */
function labelsOf({ id, text, pronouns, phrases, labelled }: GoldDocument): LabelledDocument {
  if (labelled) return labelled;
  const at = ({ start, end }: { start: number; end: number }) => ({ start, end, text: text.slice(start, end) });
  const nouns = phrases.flatMap(({ head, entity, shape }) =>
    shape === "group" ? [] : { ...at(head), entity, pronoun: false },
  );
  const overt = pronouns.flatMap((each) => (each.role ? [] : { ...at(each), entity: each.entity, pronoun: true }));
  const zeros = pronouns.flatMap(({ role, person, entity, ...span }) =>
    role ? { ...at(span), role, person, entity } : [],
  );
  return { id, text, mentions: [...nouns, ...overt], zeros };
}

async function report(title: string, model: string | undefined, golds: readonly GoldDocument[]): Promise<number> {
  const pipeline = createPipeline({ model, threads: 1 });
  const scores = await scoreFromText(pipeline, golds);
  await pipeline.release();
  const { rightName, detection } = summarize(scores);
  const [f1, pronouns] = [rightName?.all.f1 ?? 0, rightName?.all.gold ?? 0];
  console.log(
    `${title}: right name ${f1.toFixed(1)} on ${pronouns} pronouns, zero detection ${detection?.f1.toFixed(1)}`,
  );
  return f1;
}

async function tune(golds: readonly GoldDocument[], { output, model, python }: Options): Promise<void> {
  const paths = await locateModel(model);
  const { vocabulary, labels } = await readDescription((file) => readModelFile(paths[file]));
  const writer = new ExampleWriter(vocabulary, labels);
  for (const gold of golds)
    writer.add(annotated(labelsOf(gold), detectLanguage(gold.text), !gold.conllu), (form) => form);

  const files = { ...allFilesOf(paths), LICENSE: join(BUNDLED_MODEL, "LICENSE") };
  await mkdir(output, { recursive: true });
  for (const [file, path] of Object.entries(files)) await copyFile(path, join(output, file));
  const scratch = await mkdtemp(join(tmpdir(), "prodrop-"));
  writeTables(join(scratch, "examples.safetensors"), writer.tables);
  const script = fileURLToPath(new URL("adapt.py", import.meta.url));
  const { status, stderr, error } = spawnSync(python, [script, join(scratch, "examples.safetensors"), output], {
    encoding: "utf8",
  });
  await rm(scratch, { recursive: true });
  if (status === 0) return;
  // The folder would otherwise pass for a tuned model.
  for (const file of Object.keys(files)) await rm(join(output, file));
  const cause = error?.message ?? stderr.trim().split("\n").at(-1);
  throw new ProdropError(
    "invalid-option",
    `${python} failed (${cause}). It needs: pip install -r training/requirements.txt`,
  );
}

async function adapt(files: string[], options: Options): Promise<void> {
  if ((await readdir(options.output).catch(() => [])).length > 0) {
    throw new ProdropError("invalid-option", `${options.output} is not empty. Give --output a new folder.`);
  }
  const read = await Promise.all(files.map((file) => readGoldFile(file, "utf-8")));
  const golds = read.flat().filter(({ annotates, pronouns }) => annotates.entities && pronouns.length > 0);
  if (golds.length < FEWEST_DOCUMENTS) {
    const problem = `Found ${golds.length} documents with labelled pronouns. Give at least ${FEWEST_DOCUMENTS}, so that some can be kept back.`;
    throw new ProdropError("invalid-input", problem);
  }
  const random = seededRandom(1);
  const learned = golds
    .map((gold) => ({ gold, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ gold }) => gold);
  const keptBack = learned.splice(0, Math.ceil(golds.length * KEPT_BACK));
  console.log(`Tuning on ${learned.length} documents, and scoring on ${keptBack.length} others.`);
  const before = await report("Before", options.model, keptBack);
  await tune(learned, options);
  const after = await report("After", options.output, keptBack);
  console.log(
    after > before
      ? `Use it with --model ${options.output}`
      : "It is no better on those documents. Keep to the model you had, or label more.",
  );
}

await new Command("adapt")
  .argument("<files...>", "labelled text or CorefUD")
  .requiredOption("-o, --output <folder>", "a new folder for the tuned model")
  .option("--model <model>", "large, or a model folder, to start from in place of the bundled model")
  .option("--python <program>", "a Python that has training/requirements.txt", "python3")
  .action(adapt)
  .parseAsync()
  .catch((error) => {
    if (!(error instanceof ProdropError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  });
