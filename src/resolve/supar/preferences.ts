import type { PreferenceStep, TieBreaker } from "../../core/explanation/candidates.js";
import type { Site } from "../engine/discourse.js";
import type { Candidate } from "../engine/memory.js";
import type { Chooser, Decision, Scene } from "../engine/resolve.js";
import { OVERT_PREFERENCES, type OvertPreference, orderOf, type Preference, type SuparSettings } from "./settings.js";
import { ABSTRACT_NOUNS, DIRECTION_NOUNS, QUANTITY_NOUNS, TIME_NOUNS } from "./word-lists.js";

/** How well a candidate does; the best stay. Where all have 0, the rule is skipped. */
type Measure = (candidate: Candidate, scene: Scene) => number | boolean;
export type Rule = Preference | OvertPreference | TieBreaker;

export const sentenceDistance = (pronoun: Site, { site }: Candidate): number =>
  pronoun.mention.sentence.index - site.mention.sentence.index;

const UNLIKELY_NOUNS = new Set([...TIME_NOUNS, ...DIRECTION_NOUNS, ...QUANTITY_NOUNS, ...ABSTRACT_NOUNS]);

export const MEASURES: Readonly<Record<Rule, Measure>> = {
  "same-sentence": (candidate, { pronoun }) => sentenceDistance(pronoun, candidate) === 0,
  "previous-sentence": (candidate, { pronoun }) => sentenceDistance(pronoun, candidate) === 1,
  "zero-antecedent": (candidate, { pronoun, memory }) =>
    sentenceDistance(pronoun, candidate) === 0 && memory.solvedZero(candidate),
  "proper-or-indefinite": ({ referent }) => referent.proper || referent.indefinite,
  proper: ({ referent }) => referent.proper,
  repeated: (candidate, { memory }) => memory.repetitions(candidate) > 1,
  "with-verb": (candidate, { pronoun, memory }) => memory.timesWith(pronoun.clause.verb, candidate) > 1,
  "non-prepositional": ({ site }) => !site.within && (!site.preposition || site.function === "indirect"),
  "before-verb": ({ site }) => site.beforeVerb,
  gender: ({ gender }, { pronoun }) => gender === pronoun.genderClue?.gender,

  concrete: ({ referent: { mention } }) => mention.head.upos !== "NUM" && !UNLIKELY_NOUNS.has(mention.head.lemma),
  "not-nested": ({ site }) => !site.within,
  "non-oblique": ({ site: { preposition } }) => !preposition || preposition === "a" || preposition === "de",

  "most-repeated": (candidate, { memory }) => memory.repetitions(candidate),
  "most-with-verb": (candidate, { pronoun, memory }) => memory.timesWith(pronoun.clause.verb, candidate),
  nearest: ({ position }) => position + 1,
};

export const TIE_BREAKERS: readonly TieBreaker[] = ["most-repeated", "most-with-verb", "nearest"];

/** Applies each rule to the candidates that the rules before it left, until one remains. */
export function narrow(
  resolver: "supar" | "statistical" | "proximity",
  rules: readonly Rule[],
  scene: Scene,
): Decision {
  let remaining = scene.fitting;
  const dropped: Candidate[][] = [];
  const steps: { rule: Rule; met: readonly Candidate[] }[] = [];
  for (const rule of rules) {
    if (remaining.length <= 1) break;
    const values = remaining.map((candidate) => Number(MEASURES[rule](candidate, scene)));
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

export function byPreferences(settings: SuparSettings): Chooser {
  const { overtPreferences = OVERT_PREFERENCES } = settings;
  const forZeros = [...orderOf(settings), ...TIE_BREAKERS];
  const without = (skipped: OvertPreference) => [
    ...overtPreferences.filter((name) => name !== skipped),
    ...TIE_BREAKERS,
  ];
  const [forClitics, forOthers] = [without("before-verb"), without("with-verb")];
  return (scene) => {
    const { mention, clitic } = scene.pronoun;
    return narrow("supar", mention.kind === "zero" ? forZeros : clitic ? forClitics : forOthers, scene);
  };
}
