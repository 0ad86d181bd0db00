// Prints the model card's table of untidy text: npm run bench:robustness -- GOLD…
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { seededRandom } from "../src/core/random.js";
import type { Language, Span } from "../src/core/syntax.js";
import { type GoldDocument, readGold } from "../src/evaluate/gold.js";
import { summarize } from "../src/evaluate/summary.js";
import { detectLanguage } from "../src/languages/detect.js";
import { lowerCase, withoutDiacritics } from "../src/languages/letters.js";
import { createPipeline } from "../src/node.js";
import { scoreFromText } from "../training/development-sets.js";
import { table } from "./table.js";

/** What stands before, for and after each UTF-16 unit of a text. */
type Retyping = (text: string, language: Language) => [before: string, own: string, after: string][];

const eachLetter =
  (change: (letter: string, language: Language) => string): Retyping =>
  (text, language) =>
    text.split("").map((letter) => ["", change(letter, language), ""]);

const MARKS = [
  ["**", "**"],
  ["*", "*"],
  ["_", "_"],
  ["[", "](https://example.org/page)"],
] as const;

/** Marks up a tenth of the longer words, and makes a third of the paragraphs list items or quotations. */
const markdown: Retyping = (text, language) => {
  const random = seededRandom(text.length);
  const units = eachLetter((letter) => letter)(text, language);
  const unit = (index: number) => units[index] as (typeof units)[number];
  for (const { 0: word, index } of text.matchAll(/\p{L}[\p{L}'’]{2,}\p{L}/gu)) {
    const mark = MARKS[Math.floor(random() * 10 * MARKS.length)];
    if (mark) [unit(index)[0], unit(index + word.length - 1)[2]] = mark;
  }
  for (const { index } of text.matchAll(/^\S/gm)) {
    unit(index)[0] = (["* ", "> "][Math.floor(random() * 6)] ?? "") + unit(index)[0];
  }
  return units;
};

const RETYPINGS: Readonly<Record<string, Retyping>> = {
  "As written": eachLetter((letter) => letter),
  "CRLF, decomposed accents, no-break spaces": eachLetter(
    (letter) => ({ "\n": "\r\n", " ": "\u00a0" })[letter] ?? letter.normalize("NFD"),
  ),
  Markdown: markdown,
  "Capitals throughout": eachLetter((letter, language) => letter.toLocaleUpperCase(language)),
  "No accents or Turkish letters": eachLetter(withoutDiacritics),
  "The same, in lower case": eachLetter((letter, language) => withoutDiacritics(lowerCase(letter, language))),
};

function retyped({ conllu: _, ...gold }: GoldDocument, units: ReturnType<Retyping>): GoldDocument {
  const [starts, ends] = [[], [0]] as [number[], number[]];
  let text = "";
  for (const [before, own, after] of units) {
    starts.push(text.length + before.length);
    ends.push(text.length + before.length + own.length);
    text += before + own + after;
  }
  const moved = ({ start, end }: Span): Span => ({ start: starts[start] ?? 0, end: ends[end] ?? 0 });
  return {
    ...gold,
    text,
    pronouns: gold.pronouns.map((each) => ({ ...each, ...moved(each), parent: moved(each.parent ?? each) })),
    phrases: gold.phrases.map((each) => ({ ...each, ...moved(each), head: moved(each.head) })),
  };
}

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error("Name labelled sets: npm run bench:robustness -- GOLD…");
  process.exit(2);
}
const sets = await Promise.all(files.map(async (file) => readGold(await readFile(file, "utf8"), { file })));
const pipeline = createPipeline();
const rows: string[][] = [];
for (const [name, retype] of Object.entries(RETYPINGS)) {
  const row = [name];
  for (const golds of sets) {
    const language = detectLanguage(golds.map(({ text }) => text).join("\n"));
    const changed = golds.map((gold) => retyped(gold, retype(gold.text, language)));
    const { detection, rightName } = summarize(await scoreFromText(pipeline, changed, language));
    row.push([detection, rightName?.zeros, rightName?.overt].map((score) => (score?.f1 ?? 0).toFixed(1)).join(" / "));
  }
  rows.push(row);
}
console.log(table(["Text", ...files.map((file) => `\`${basename(file).replace(/\.\w+$/, "")}\``)], rows));
