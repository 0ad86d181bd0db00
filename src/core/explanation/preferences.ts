/** A zero's preferences, in the order of the paper's Figure 1. */
export const PREFERENCES = [
  "same-sentence",
  "previous-sentence",
  "zero-antecedent",
  "proper-or-indefinite",
  "proper",
  "repeated",
  "with-verb",
  "non-prepositional",
  "before-verb",
  "gender",
] as const;
export type Preference = (typeof PREFERENCES)[number];

/** An overt pronoun's preferences, in the order of Palomar and others (2001). */
export const OVERT_PREFERENCES = [
  "concrete",
  "same-sentence",
  "previous-sentence",
  "not-nested",
  "non-oblique",
  "with-verb",
  "before-verb",
] as const;
export type OvertPreference = (typeof OVERT_PREFERENCES)[number];
