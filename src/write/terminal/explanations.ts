import type { Explanation, NeuralExplanation } from "../../core/explanation/explanation.js";
import { describeCandidates } from "./describe-candidates.js";
import { describeHobbs } from "./describe-search.js";

export const percent = (probability: number): string => `${Math.round(probability * 100)}%`;

function describeNeural({ candidates, none }: NeuralExplanation): string[] {
  return [
    ...candidates.map(({ text, probability, evidence }) =>
      [`${percent(probability)} "${text}"`, evidence.join(", ")].filter(Boolean).join(": "),
    ),
    `${percent(none)} none of them`,
  ];
}

/** An explanation as lines of plain text. Each resolver has a case here. */
export function describeExplanation(explanation: Explanation): string[] {
  switch (explanation.resolver) {
    case "neural":
      return describeNeural(explanation);
    case "hobbs":
    case "hobbs-ranked":
      return describeHobbs(explanation);
    default:
      return describeCandidates(explanation);
  }
}
