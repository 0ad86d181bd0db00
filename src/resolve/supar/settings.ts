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

/**
 * The paper trained its order on its own corpus. This one moves its preferences 8 and 9 up to follow the two on
 * distance, which is most of what a full search gains on AnCora's training set, and assumes less about the genre.
 */
const DEFAULT_ORDER: readonly Preference[] = [
  "same-sentence",
  "previous-sentence",
  "non-prepositional",
  "before-verb",
  "zero-antecedent",
  "proper-or-indefinite",
  "proper",
  "repeated",
  "with-verb",
  "gender",
];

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

/** Semantic consistency, by lemma. A verb or noun that is not listed goes with anything. */
export interface SemanticTable {
  /** The classes that each verb's subject may belong to. */
  readonly verbs: Readonly<Record<string, readonly string[]>>;
  /** The classes of each noun or name. */
  readonly nouns: Readonly<Record<string, readonly string[]>>;
}

export interface SuparSettings {
  /** The order of a zero's preferences. Those left out are not applied. */
  readonly preferences?: readonly Preference[];
  /** Likewise for overt pronouns. */
  readonly overtPreferences?: readonly OvertPreference[];
  /** Follows the paper to the letter: its order, gender as a mere preference, a zero even where the subject follows. */
  readonly asPublished?: boolean;
  readonly semantics?: SemanticTable;
}

export function orderOf({ preferences, asPublished }: SuparSettings): readonly Preference[] {
  return preferences ?? (asPublished ? PREFERENCES : DEFAULT_ORDER);
}
