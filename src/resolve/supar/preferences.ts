import { OVERT_PREFERENCES, type OvertPreference } from "../../core/explanation/preferences.js";
import { sentenceDistance } from "../engine/memory.js";
import { type Measure, narrow, type Rule, TIE_BREAKERS, TIE_MEASURES } from "../engine/narrow.js";
import type { Chooser } from "../engine/scene.js";
import { orderOf, type SuparSettings } from "./settings.js";
import { ABSTRACT_NOUNS, DIRECTION_NOUNS, QUANTITY_NOUNS, TIME_NOUNS } from "./word-lists.js";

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
  ...TIE_MEASURES,
};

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
    return narrow("supar", MEASURES, mention.kind === "zero" ? forZeros : clitic ? forClitics : forOthers, scene);
  };
}
