import type { Language } from "../document/syntax.js";
import { capitalize, lowerCase } from "../languages/letters.js";

/**
 * A lemma rule is `CASE|EDIT|ENDING`. CASE is `l` (lower), `c` (capitalised) or `k` (kept). EDIT is `-SUFFIX`, a
 * suffix to strip, or a number of letters to keep, since Turkish has too many chains of suffixes to list.
 */
export function lemmaRule(form: string, lemma: string, language: Language): string {
  const casing = lemma === lowerCase(lemma, language) ? "l" : form.startsWith(lemma.charAt(0)) ? "k" : "c";
  const cased = recase(form, casing, language);
  let shared = 0;
  while (shared < lemma.length && cased[shared] === lemma[shared]) shared++;
  const stripped = cased.slice(shared);
  const edit = language === "tr" && stripped !== "" ? String(shared) : `-${stripped}`;
  return `${casing}|${edit}|${lemma.slice(shared)}`;
}

function recase(form: string, casing: string, language: Language): string {
  if (casing === "k") return form;
  return casing === "l" ? lowerCase(form, language) : capitalize(lowerCase(form, language), language);
}

export class LemmaRules {
  readonly #rules: readonly { casing: string; edit: string; ending: string }[];
  readonly #idsByEdit = new Map<string, number[]>();

  constructor(rules: readonly string[]) {
    this.#rules = rules.map((rule, id) => {
      const [casing = "k", edit = "-", ending = ""] = rule.split("|");
      this.#idsByEdit.set(edit, [...(this.#idsByEdit.get(edit) ?? []), id]);
      return { casing, edit, ending };
    });
  }

  /** Applies the best-scored rule of those that fit the form. */
  lemma(form: string, language: Language, scores: ArrayLike<number>): string {
    const lower = lowerCase(form, language);
    let best = { score: -Infinity, id: -1, kept: form.length };
    for (let kept = lower.length; kept >= 0; kept--) {
      const edit = language === "tr" && kept < lower.length ? String(kept) : `-${lower.slice(kept)}`;
      for (const id of this.#idsByEdit.get(edit) ?? []) {
        const score = scores[id] ?? -Infinity;
        if (score > best.score) best = { score, id, kept };
      }
    }
    const rule = this.#rules[best.id];
    return (rule && recase(form, rule.casing, language).slice(0, best.kept) + rule.ending) || form;
  }
}
