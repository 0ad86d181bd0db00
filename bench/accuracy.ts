/** The model card's table: every development set from raw text, as `prodrop eval` scores it, and each language's mean. */
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Command } from "commander";
import type { Language } from "../src/core/syntax.js";
import { sum } from "../src/evaluate/counts.js";
import { readGold } from "../src/evaluate/gold.js";
import { type DocumentScore, scoreResolved } from "../src/evaluate/score.js";
import { summarize } from "../src/evaluate/summary.js";
import { createPipeline } from "../src/node.js";
import { DEVELOPMENT_SETS } from "../training/development-sets.js";
import { table } from "./table.js";

const COLUMNS = [
  "Set",
  "Right name",
  "Zeros",
  "Overt",
  "Zero detection",
  "Implied *usted*",
  "*Yo*, not *él*",
  "Calibration error",
];

function row(name: string, scores: readonly DocumentScore[], isPooled = false): string[] {
  const { rightName, detection, person, calibration } = summarize(scores);
  // Not every set marks _usted_.
  const addressee = isPooled ? undefined : person?.addressee;
  const measures = [rightName?.all, rightName?.zeros, rightName?.overt, detection, addressee, person?.speaker];
  const cells = measures.map((score) => (score && score.gold >= 10 ? score.f1.toFixed(1) : ""));
  return [name, ...cells, calibration?.expectedError.toFixed(1) ?? ""];
}

async function report(data: string, { model }: { model?: string }): Promise<void> {
  const pipeline = createPipeline({ model });
  const rows: string[][] = [];
  const notes: string[] = [];
  for (const [language, files] of Object.entries(DEVELOPMENT_SETS) as [Language, string[]][]) {
    const sets: DocumentScore[][] = [];
    for (const file of files) {
      const scores: DocumentScore[] = [];
      for (const gold of readGold(readFileSync(join(data, file), "utf8"), { file })) {
        scores.push(scoreResolved(gold, await pipeline.resolve(gold.text, { language })));
      }
      sets.push(scores);
      const name = basename(file).replace(/\.\w+$/, "");
      rows.push(row(`\`${name}\``, scores));
      const { conll, upos, lemmas, las } = summarize(scores);
      const others = Object.entries({ CoNLL: conll, UPOS: upos, lemmas, LAS: las });
      if (conll)
        notes.push(`${name}: ${others.map(([measure, score]) => `${measure} ${score?.f1.toFixed(1)}`).join(", ")}`);
    }
    rows.push(row(`All \`${language}\`, pooled`, sets.flat(), true));
    const mean = sum(sets, (scores) => summarize(scores).rightName?.all.f1 ?? 0) / sets.length;
    notes.push(
      `${language}: mean right name ${mean.toFixed(1)}, calibration error ${summarize(sets.flat()).calibration?.expectedError.toFixed(1)}`,
    );
  }
  console.log([table(COLUMNS, rows), "", ...notes].join("\n"));
}

await new Command("accuracy")
  .argument("<data>", "the folder of corpora")
  .option("--model <model>", "large, or a model folder, in place of the bundled model")
  .action(report)
  .parseAsync();
