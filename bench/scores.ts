import type { Language } from "../src/core/syntax.js";
import { answersOf } from "../src/evaluate/answers.js";
import type { GoldDocument } from "../src/evaluate/gold.js";
import { judgePronouns } from "../src/evaluate/right-name.js";
import type { DocumentScore } from "../src/evaluate/score.js";
import { summarize } from "../src/evaluate/summary.js";
import { createPipeline } from "../src/node.js";

const pipeline = createPipeline();

/** The learned resolver's answers from raw text, judged. */
export async function judgeAll(golds: readonly GoldDocument[], language: Language): Promise<DocumentScore[]> {
  const scores: DocumentScore[] = [];
  for (const gold of golds) {
    scores.push({ gold, outcomes: judgePronouns(gold, answersOf(await pipeline.resolve(gold.text, { language }))) });
  }
  return scores;
}

/** The F1 of zero detection, and right-name F1 on zeros and on overt pronouns. */
export async function headlineScores(golds: readonly GoldDocument[], language: Language): Promise<number[]> {
  const { detection, rightName } = summarize(await judgeAll(golds, language));
  return [detection, rightName?.zeros, rightName?.overt].map((score) => score?.f1 ?? 0);
}
