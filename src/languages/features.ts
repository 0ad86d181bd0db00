import type { Gender, GrammaticalNumber, Person } from "../core/mention.js";
import { withoutSuffix } from "../core/suffix.js";
import { FEMININE_NAMES, MASCULINE_NAMES } from "./first-names.js";

export function toNumber(feature: string | undefined): GrammaticalNumber | null {
  return feature === "Sing" ? "singular" : feature === "Plur" ? "plural" : null;
}

export function toGender(feature: string | undefined): Gender | null {
  return feature === "Masc" ? "masculine" : feature === "Fem" ? "feminine" : null;
}

export function toPerson(feature: string | undefined): Person {
  return feature === "1" ? 1 : feature === "2" ? 2 : 3;
}

/** The gender of a first name, with or without a suffix. */
export function firstNameGender(form: string): Gender | null {
  const name = withoutSuffix(form);
  return FEMININE_NAMES.has(name) ? "feminine" : MASCULINE_NAMES.has(name) ? "masculine" : null;
}
