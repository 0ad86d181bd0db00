/** The model card's table: every development set from raw text, as `prodrop eval` scores it, and each language's mean. */
import { Command } from "commander";
import { sum } from "../src/evaluate/counts.js";
import type { DocumentScore } from "../src/evaluate/score.js";
import { summarize } from "../src/evaluate/summary.js";
import { LANGUAGES } from "../src/languages/registry.js";
import { createPipeline } from "../src/node.js";
import { scoreDevelopmentSets } from "../training/development-sets.js";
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
  for (const language of LANGUAGES) {
    const named = await scoreDevelopmentSets(pipeline, data, language);
    const sets = [...named.values()];
    for (const [name, scores] of named) {
      rows.push(row(`\`${name}\``, scores));
      const { conll, upos, lemmas, las } = summarize(scores);
      const others = Object.entries({ CoNLL: conll, UPOS: upos, lemmas, LAS: las });
      if (conll)
        notes.push(`${name}: ${others.map(([measure, score]) => `${measure} ${score?.f1.toFixed(1)}`).join(", ")}`);
    }
    rows.push(row(`All \`${language}\`, pooled`, sets.flat(), true));
    const mean = sum(sets, (scores) => summarize(scores).rightName?.all.f1 ?? 0) / sets.length;
    notes.push(`${language}: mean right name ${mean.toFixed(1)}`);
  }
  console.log([table(COLUMNS, rows), "", ...notes].join("\n"));
}

await new Command("accuracy")
  .argument("<data>", "the folder of corpora")
  .option("--model <model>", "large, or a model folder, in place of the bundled model")
  .action(report)
  .parseAsync();
