import type { PreferenceStep, TieBreaker } from "../../core/explanation/candidates.js";
import type { Candidate } from "./memory.js";
import type { Decision, Scene } from "./scene.js";

/** How well a candidate does; the best stay. Where all have 0, the rule is skipped. */
export type Measure = (candidate: Candidate, scene: Scene) => number | boolean;
export type Rule = PreferenceStep["rule"];

export const TIE_MEASURES: Readonly<Record<TieBreaker, Measure>> = {
  "most-repeated": (candidate, { memory }) => memory.repetitions(candidate),
  "most-with-verb": (candidate, { pronoun, memory }) => memory.timesWith(pronoun.clause.verb, candidate),
  nearest: ({ position }) => position + 1,
};

export const TIE_BREAKERS: readonly TieBreaker[] = ["most-repeated", "most-with-verb", "nearest"];

/** Applies each rule to the candidates that the rules before it left, until one remains. */
export function narrow<Name extends Rule>(
  resolver: "supar" | "statistical" | "proximity",
  measures: Readonly<Record<Name, Measure>>,
  rules: readonly Name[],
  scene: Scene,
): Decision {
  let remaining = scene.fitting;
  const dropped: Candidate[][] = [];
  const steps: { rule: Rule; met: readonly Candidate[] }[] = [];
  for (const rule of rules) {
    if (remaining.length <= 1) break;
    const values = remaining.map((candidate) => Number(measures[rule](candidate, scene)));
    const best = Math.max(...values);
    const met = best === 0 ? [] : remaining.filter((_, index) => values[index] === best);
    steps.push({ rule, met });
    if (met.length === 0 || met.length === remaining.length) continue;
    dropped.unshift(remaining.filter((_, index) => values[index] !== best));
    remaining = met;
  }
  return {
    ranked: remaining.concat(...dropped),
    reasoning: (indexOf) => ({
      resolver,
      steps: steps.map(({ rule, met }): PreferenceStep => ({ rule, met: met.map(indexOf) })),
    }),
  };
}
