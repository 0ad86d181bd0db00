import type { NeuralExplanation } from "../../core/explanation/explanation.js";
import type { Mention } from "../../core/mention.js";
import { writtenSpan } from "../../core/phrase.js";
import type { Pointer } from "./pointers.js";

const EXPLAINED = 5;

const rounded = (probability: number) => Math.round(probability * 1000) / 1000;

export function explain(
  { mention, options, none }: Pointer,
  pointers: readonly Pointer[],
  text: string,
): NeuralExplanation {
  const candidates = options.slice(0, EXPLAINED).map(({ target, probability }) => {
    const candidate = (pointers[target] as Pointer).mention;
    const { start, end } = writtenSpan(candidate);
    return {
      start,
      end,
      text: text.slice(start, end),
      probability: rounded(probability),
      evidence: facts(mention, candidate),
    };
  });
  return { resolver: "neural", candidates, none: rounded(none) };
}

function facts(pronoun: Mention, candidate: Mention): string[] {
  const agreement = (["gender", "number"] as const).flatMap((feature) =>
    pronoun[feature] && candidate[feature]
      ? [`${feature}=${pronoun[feature] === candidate[feature] ? "same" : "different"}`]
      : [],
  );
  const sentences = pronoun.sentence.index - candidate.sentence.index;
  return [
    `candidateKind=${candidate.kind}`,
    `candidateRole=${candidate.role}`,
    `sentencesBack=${sentences}`,
    ...agreement,
  ];
}
