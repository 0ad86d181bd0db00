import { type OvertPreference, PREFERENCES, type Preference } from "../../core/explanation/preferences.js";
import type { EngineSettings } from "../engine/settings.js";

export const SUPAR_LANGUAGE = "es";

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

export interface SuparSettings extends EngineSettings {
  /** The order of a zero's preferences. Those left out are not applied. */
  readonly preferences?: readonly Preference[];
  /** Likewise for overt pronouns. */
  readonly overtPreferences?: readonly OvertPreference[];
}

export function orderOf({ preferences, asPublished }: SuparSettings): readonly Preference[] {
  return preferences ?? (asPublished ? PREFERENCES : DEFAULT_ORDER);
}
