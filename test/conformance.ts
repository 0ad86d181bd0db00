// Compares `prodrop eval --system` with the official CorefUD scorer: npm run conformance -- FOLDER/expected.tsv
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readGold } from "../src/evaluate/gold.js";
import { scoreConllu } from "../src/evaluate/score.js";
import { summarize } from "../src/evaluate/summary.js";
import { type ConlluDocument, readConllu } from "../src/read/conllu/read.js";

/** The table has two decimals. */
const TOLERANCE = 0.00501;

function figures(key: string, response: string): Record<string, number | undefined> {
  const documents = readConllu(readFileSync(response, "utf8"), { file: response });
  const golds = readGold(readFileSync(key, "utf8"), { file: key });
  const { muc, bcubed, ceafe, zero, conll } = summarize(
    golds.map((gold, index) => scoreConllu(gold, documents[index] as ConlluDocument)),
  );
  const columns = Object.entries({ muc, bcub: bcubed, ceafe, zero }).flatMap(([name, score]) => [
    [`${name}_r`, score?.recall],
    [`${name}_p`, score?.precision],
    [`${name}_f1`, score?.f1],
  ]);
  return { ...Object.fromEntries(columns), conll: conll?.f1 };
}

const table = process.argv[2];
if (!table) {
  console.error("Name a table of expected scores: npm run conformance -- FOLDER/expected.tsv");
  process.exit(2);
}
const [header = [], ...rows] = readFileSync(table, "utf8")
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split("\t"));
let agreeing = 0;
for (const [key = "", response = "", ...expected] of rows) {
  const found = figures(join(dirname(table), key), join(dirname(table), response));
  const differences = header.slice(2).flatMap((column, index) => {
    const agrees = Math.abs(Number(found[column]) - Number(expected[index])) <= TOLERANCE;
    return agrees ? [] : `${column} is ${found[column]?.toFixed(2)}, not ${expected[index]}`;
  });
  if (differences.length === 0) agreeing++;
  else console.log(`${response}: ${differences.join("; ")}`);
}
console.log(`${agreeing} of ${rows.length} pairs agree.`);
process.exitCode = agreeing === rows.length && rows.length > 0 ? 0 : 1;
