import { readFileSync } from "node:fs";
import { join, parse } from "node:path";
import type { Language } from "../src/core/syntax.js";
import { type GoldDocument, readGold } from "../src/evaluate/gold.js";
import { type DocumentScore, scoreResolved } from "../src/evaluate/score.js";
import type { Pipeline } from "../src/pipeline.js";

const labelled = (...names: string[]) => names.map((name) => `labelled/${name}-dev.jsonl`);

/** In the folder of corpora. They choose checkpoints and calibration, and are never trained on. */
export const DEVELOPMENT_SETS: Readonly<Record<Language, readonly string[]>> = {
  es: ["es/es_ancora-dev.conllu", ...labelled("es", "es-modern", "es-everyday")],
  tr: labelled("tr", "tr-fiction", "tr-nonfiction", "tr-everyday"),
};

/** The learned resolver's answers from raw text, judged. */
export async function scoreFromText(
  pipeline: Pipeline,
  golds: readonly GoldDocument[],
  language?: Language,
): Promise<DocumentScore[]> {
  // All at once, so that short documents too keep every thread busy.
  return Promise.all(golds.map(async (gold) => scoreResolved(gold, await pipeline.resolve(gold.text, { language }))));
}

/** The scores of each of a language's sets, by its name. */
export async function scoreDevelopmentSets(pipeline: Pipeline, data: string, language: Language) {
  const sets = new Map<string, DocumentScore[]>();
  for (const file of DEVELOPMENT_SETS[language]) {
    const golds = readGold(readFileSync(join(data, file), "utf8"), { file });
    sets.set(parse(file).name, await scoreFromText(pipeline, golds, language));
  }
  return sets;
}
