/** Chooses each model's calibration on the development sets, and writes it into that model's `model.json`. */
import { readFileSync, writeFileSync } from "node:fs";
import { Command } from "commander";
import { type Calibration, calibrated } from "../src/analyse/model/calibration.js";
import { sum } from "../src/evaluate/counts.js";
import type { Outcome } from "../src/evaluate/right-name.js";
import { LANGUAGES } from "../src/languages/registry.js";
import { BUNDLED_MODEL, LARGE, locateModel } from "../src/node/model-files.js";
import { createPipeline } from "../src/node.js";
import { Pipeline } from "../src/pipeline.js";
import { scoreDevelopmentSets } from "./development-sets.js";

/** The slope and shift under which the answers are likeliest. Every set weighs the same, whatever its size. */
function likeliestLine(sets: readonly Outcome[][]): Calibration {
  const twentieths = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, at) => (from + at) / 20);
  const lines = twentieths(6, 30).flatMap((slope) => twentieths(-30, 30).map((shift) => ({ slope, shift })));
  const merits = lines.map((line) => {
    const logLikelihood = ({ answer, right }: Outcome) => {
      const confidence = calibrated(answer?.confidence ?? 0, line);
      return Math.log(right ? confidence : 1 - confidence);
    };
    return sum(sets, (outcomes) => sum(outcomes, logLikelihood) / outcomes.length);
  });
  return lines[merits.indexOf(Math.max(...merits))] as Calibration;
}

async function calibrate(data: string, name: string): Promise<void> {
  const model = await createPipeline({ model: name }).model();
  const pipeline = new Pipeline(async () => ({ ...model, calibration: {} }));
  const calibration: Record<string, Calibration> = {};
  for (const language of LANGUAGES) {
    const scored = await scoreDevelopmentSets(pipeline, data, language);
    const sets = [...scored.values()].map((set) =>
      set.flatMap(({ outcomes }) => outcomes.filter(({ given }) => given)),
    );
    calibration[language] = likeliestLine(sets);
    console.log(name, language, JSON.stringify(calibration[language]));
  }
  const manifest = (await locateModel(name))["model.json"];
  writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, "utf8")), calibration }));
}

await new Command("calibrate")
  .argument("<data>", "the folder of corpora")
  .argument("[models...]", "large, or folders that export.py wrote; by default both models of the package")
  .action(async (data: string, named: string[]) => {
    const models = named.length > 0 ? named : [BUNDLED_MODEL, LARGE];
    // A missing download should show at once, and not after minutes of work.
    await Promise.all(models.map((model) => locateModel(model)));
    for (const model of models) await calibrate(data, model);
  })
  .parseAsync();
