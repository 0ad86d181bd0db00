import type { GrammaticalNumber, Mention } from "../core/mention.js";
import type { AnyLanguage } from "../core/syntax.js";
import { anyPackFor } from "./registry.js";

/** The number that a pronoun's antecedent must have; `null` where either will do. */
export function requiredNumber(pronoun: Mention, language: AnyLanguage): GrammaticalNumber | null {
  return pronoun.number === "singular" && anyPackFor(language).agreement.mayHidePlural(pronoun) ? null : pronoun.number;
}
