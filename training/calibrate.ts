/** Chooses a model's calibration on the development sets, and writes it into the model's `model.json`. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { type Calibration, calibrated, UNCALIBRATED } from "../src/analyse/model/calibration.js";
import type { Model, Network } from "../src/analyse/model/runtime.js";
import type { Language } from "../src/core/syntax.js";
import { answersOf } from "../src/evaluate/answers.js";
import { sum, toScore } from "../src/evaluate/counts.js";
import { type GoldDocument, readGold } from "../src/evaluate/gold.js";
import { detectionCounts, rightNameCounts } from "../src/evaluate/pronoun-counts.js";
import { judgePronouns, type Outcome } from "../src/evaluate/right-name.js";
import { createPipeline } from "../src/node.js";
import { Pipeline } from "../src/pipeline.js";

const SETS: Readonly<Record<Language, readonly string[]>> = {
  es: ["es/es_ancora-dev.conllu", "labelled/es-dev.jsonl"],
  tr: ["labelled/tr-dev.jsonl"],
};
// Coarse on purpose: a finer search would fit the noise of these small sets.
const VOTES = { seen: [0, 1, 2, 3, 4], unseen: [2, 1, 0, -1] };
const TEMPERATURES = [1, 1.3, 1.6];

/** Each set's outcomes under a calibration. */
type Trial = (calibration: Calibration) => Promise<Outcome[][]>;

function trialOn(model: Model, language: Language, sets: readonly GoldDocument[][]): Trial {
  // The encoder's output does not depend on the calibration, and takes most of the time.
  const windows: ReturnType<Network>[] = [];
  return async (calibration) => {
    let next = 0;
    const analyser: Network = (inputs) => (windows[next++] ??= model.analyser(inputs));
    const pipeline = new Pipeline(async () => ({ ...model, analyser, calibration: { [language]: calibration } }));
    const judged: Outcome[][] = [];
    for (const golds of sets) {
      const outcomes: Outcome[] = [];
      for (const gold of golds) {
        outcomes.push(...judgePronouns(gold, answersOf(await pipeline.resolve(gold.text, { language }))));
      }
      judged.push(outcomes);
    }
    return judged;
  };
}

async function best<T>(options: readonly T[], merit: (option: T) => number | Promise<number>): Promise<T> {
  const merits: number[] = [];
  for (const option of options) merits.push(await merit(option));
  return options[merits.indexOf(Math.max(...merits))] as T;
}

/** The slope and shift under which the answers are likeliest. Every set weighs the same, whatever its size. */
function fitConfidence(sets: readonly Outcome[][]): Promise<Pick<Calibration, "slope" | "shift">> {
  const tenths = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, at) => (from + at) / 10);
  const lines = tenths(3, 15).flatMap((slope) => tenths(-15, 15).map((shift) => ({ slope, shift })));
  const given = sets.map((outcomes) => outcomes.filter(({ given }) => given));
  return best(lines, (line) => {
    const logLikelihood = ({ answer, right }: Outcome) => {
      const confidence = calibrated(answer?.confidence ?? 0, line);
      return Math.log(right ? confidence : 1 - confidence);
    };
    return sum(given, (outcomes) => sum(outcomes, logLikelihood) / outcomes.length);
  });
}

async function choose(trial: Trial, language: Language): Promise<Calibration> {
  const merit = async (calibration: Calibration) =>
    sum(await trial(calibration), (outcomes) =>
      sum([detectionCounts(outcomes), rightNameCounts(outcomes)], (counts) => toScore(counts).f1),
    );
  let chosen = UNCALIBRATED;
  for (const role of language === "tr" ? (["subject", "possessor"] as const) : (["subject"] as const)) {
    for (const [vote, values] of Object.entries(VOTES)) {
      const options = values.map((value) => ({ ...chosen, [role]: { ...chosen[role], [vote]: value } }));
      chosen = await best(options, merit);
    }
  }
  const tempered = TEMPERATURES.map((temperature) => ({ ...chosen, temperature }));
  chosen = await best(tempered, merit);
  return { ...chosen, ...(await fitConfidence(await trial(chosen))) };
}

async function calibrate(data: string, folder: string): Promise<void> {
  const model = await createPipeline({ model: folder }).model();
  const calibration: Record<string, Calibration> = {};
  for (const [language, files] of Object.entries(SETS) as [Language, string[]][]) {
    const sets = files.map((file) => readGold(readFileSync(join(data, file), "utf8"), { file }));
    calibration[language] = await choose(trialOn(model, language, sets), language);
    console.log(language, JSON.stringify(calibration[language]));
  }
  const manifest = join(folder, "model.json");
  writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, "utf8")), calibration }));
}

await new Command("calibrate")
  .argument("<data>", "the folder of corpora")
  .argument("<model>", "the model folder that export.py wrote")
  .action(calibrate)
  .parseAsync();
