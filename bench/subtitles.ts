// Prints the table of docs/translators.md: npm run bench:subtitles -- [--model MODEL] [--mistakes]
import { readdir, readFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import type { Span } from "../src/core/syntax.js";
import { overlaps } from "../src/evaluate/span-index.js";
import { LANGUAGES } from "../src/languages/registry.js";
import { createPipeline } from "../src/node.js";
import { resolveSource, sourceDocument } from "../src/reading.js";
import { percent, table } from "./table.js";

const FOLDER = new URL("./subtitles/", import.meta.url);
const GENDERED = /^(he|him|his|she|her|hers)$/;
const MASCULINE = /^(he|him|his)$/;

/** Takes the labels, `[Estaba|she]`, out of a file. */
function readLabels(labelled: string): { source: string; labels: (Span & { english: string })[] } {
  const labels: (Span & { english: string })[] = [];
  let removed = 0;
  const source = labelled.replace(/\[([^[\]|]+)\|([a-z]+)\]/g, (label, word: string, english: string, at: number) => {
    labels.push({ start: at - removed, end: at - removed + word.length, english });
    removed += label.length - word.length;
    return word;
  });
  return { source, labels };
}

const { values } = parseArgs({ options: { model: { type: "string" }, mistakes: { type: "boolean" } } });
const pipeline = createPipeline({ model: values.model });
const files = (await readdir(FOLDER)).sort();
const rows: string[][] = [];
for (const language of LANGUAGES) {
  const results: { expected: string; given: string }[] = [];
  for (const file of files.filter((name) => name.startsWith(`${language}-`))) {
    const { source, labels } = readLabels(await readFile(new URL(file, FOLDER), "utf8"));
    const { pronouns } = sourceDocument(await resolveSource(pipeline, { text: source, file }, { language }));
    for (const { english: expected, ...span } of labels) {
      // _Dámelo_ holds several pronouns: the one that fits the label's span best is meant.
      const near = pronouns.filter((pronoun) => overlaps(pronoun, span));
      const given = (near.find(({ start }) => start === span.start) ?? near[0])?.english ?? "none";
      results.push({ expected, given });
      if (values.mistakes && given !== expected)
        console.error(`${file}: ${source.slice(span.start, span.end)} is ${expected}, not ${given}`);
    }
  }
  const groups = { "he or she": results.filter(({ expected }) => GENDERED.test(expected)), all: results };
  for (const [name, group] of Object.entries(groups)) {
    const share = (test: (result: (typeof results)[number]) => boolean) =>
      percent(group.filter(test).length, group.length);
    rows.push([
      `${language}, ${name}`,
      `${group.length}`,
      share(({ expected, given }) => given === expected),
      share(({ expected, given }) => given !== expected && given === "unknown"),
      share(({ given }) => given === "none"),
      share(({ expected, given }) => ![expected, "unknown", "none"].includes(given)),
      name === "all" ? "" : share(({ expected }) => MASCULINE.test(expected)),
    ]);
  }
}
console.log(table(["Pronouns", "Count", "Right", "Said unknown", "Not found", "Wrong", 'Right if always "he"'], rows));
