// Prints the tables of docs/rewriting.md.
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { groupBy } from "../src/core/group-by.js";
import type { Language } from "../src/core/syntax.js";
import { readGold } from "../src/evaluate/gold.js";
import { type InsertionCounts, insertionCounter } from "../src/evaluate/insertions.js";
import { detectLanguage } from "../src/languages/detect.js";
import { packFor } from "../src/languages/registry.js";
import { createPipeline } from "../src/node.js";
import { percent, table } from "./table.js";

const USAGE = "npm run bench:rewrite -- GOLD… [--model MODEL] [--documents COUNT] [--thresholds 0.8,0.9]";

interface Row {
  readonly name: string;
  readonly language: Language;
  /** One for each document. */
  readonly counters: readonly ((threshold: number) => InsertionCounts)[];
}

const { positionals: files, values } = parseArgs({
  allowPositionals: true,
  options: {
    model: { type: "string" },
    documents: { type: "string" },
    thresholds: { type: "string", default: "0,0.5,0.6,0.7,0.75,0.8,0.85,0.9,0.95" },
  },
});
const thresholds = values.thresholds.split(",").map(Number);
if (files.length === 0 || !thresholds.every((threshold) => threshold >= 0 && threshold <= 1)) {
  console.error(`Name labelled sets, and thresholds from 0 to 1: ${USAGE}`);
  process.exit(2);
}

const pipeline = createPipeline({ model: values.model });
const sets: Row[] = [];
for (const file of files) {
  const golds = readGold(await readFile(file, "utf8"), { file }).slice(0, Number(values.documents ?? Infinity));
  const language = detectLanguage(golds.map(({ text }) => text).join("\n"));
  const counters = [];
  for (const gold of golds) counters.push(insertionCounter(gold, await pipeline.resolve(gold.text, { language })));
  sets.push({ name: `\`${basename(file).replace(/\.\w+$/, "")}\``, language, counters });
}
const rows = [...groupBy(sets, ({ language }) => language)].flatMap(([language, own]): Row[] => [
  ...own,
  { name: `**All \`${language}\`**`, language, counters: own.flatMap(({ counters }) => counters) },
]);

function measure({ counters }: Row, threshold: number) {
  const counts = counters.map((counter) => counter(threshold));
  const sum = (key: keyof InsertionCounts) => counts.reduce((total, own) => total + own[key], 0);
  const [inserted, gaps] = [sum("inserted"), sum("gaps")];
  return { inserted, gaps, shares: [percent(sum("right"), inserted), percent(sum("filled"), gaps)] };
}

const atDefault = rows.map((row) => {
  const threshold = packFor(row.language).wording.minConfidence;
  const { gaps, inserted, shares } = measure(row, threshold);
  return [row.name, ...[threshold, gaps, inserted].map(String), ...shares];
});
const sweep = rows.map((row) => [row.name, ...thresholds.map((one) => measure(row, one).shares.join(" / "))]);
console.log(table(["Set", "Default threshold", "Gaps", "Insertions", "Right", "Gaps filled"], atDefault));
console.log(`\n${table(["Right / gaps filled at", ...thresholds.map(String)], sweep)}`);
