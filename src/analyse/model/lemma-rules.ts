import type { Language } from "../../core/syntax.js";
import { capitalize, lowerCase } from "../../languages/letters.js";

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

/** What a rule gains by giving a lemma that the treebanks have: the network cannot count a stem's letters. */
const KNOWN_LEMMA_BONUS = 6;

/** How the lexicon lists a lemma. Turkish _yaz_ "summer" must not vouch for a verb's stem. */
export function lexiconEntry(lemma: string, upos: string): string {
  return upos === "VERB" || upos === "AUX" ? `${lemma}-` : lemma;
}

/** Rules change endings alone, so _llueve_ gives _lluever_, for _llover_. */
function withoutDiphthong(infinitive: string): string {
  return infinitive.replace(/(?:ue|ie)(?=[^aeiou]+u?[aei]r$)/, (vowels) => (vowels === "ue" ? "o" : "e"));
}

export class LemmaRules {
  readonly #rules: readonly { casing: string; edit: string; ending: string }[];
  readonly #idsByEdit = new Map<string, number[]>();

  readonly #lexicon: ReadonlyMap<string, ReadonlySet<string>>;

  constructor(rules: readonly string[], lexicon: Readonly<Record<string, readonly string[]>>) {
    this.#lexicon = new Map(Object.entries(lexicon).map(([language, entries]) => [language, new Set(entries)]));
    this.#rules = rules.map((rule, id) => {
      const [casing = "k", edit = "-", ending = ""] = rule.split("|");
      this.#idsByEdit.set(edit, [...(this.#idsByEdit.get(edit) ?? []), id]);
      return { casing, edit, ending };
    });
  }

  /** Applies the best-scored rule of those that fit the form. */
  lemma(form: string, upos: string, language: Language, scores: Float32Array): string {
    const lower = lowerCase(form, language);
    const known = upos === "PROPN" ? undefined : this.#lexicon.get(language);
    const fitting: { id: number; kept: number }[] = [];
    let highest = -Infinity;
    for (let kept = lower.length; kept >= 0; kept--) {
      const edit = language === "tr" && kept < lower.length ? String(kept) : `-${lower.slice(kept)}`;
      for (const id of this.#idsByEdit.get(edit) ?? []) {
        const score = scores[id] as number;
        if (score + KNOWN_LEMMA_BONUS < highest || (kept === 0 && !this.#rules[id]?.ending)) continue;
        fitting.push({ id, kept });
        highest = Math.max(highest, score);
      }
    }
    let best = { score: -Infinity, lemma: form };
    for (const { id, kept } of fitting) {
      const [rule, own] = [this.#rules[id], scores[id] as number];
      // Most rules are too far behind for the lexicon to help, and are never spelled out.
      if (!rule || own + KNOWN_LEMMA_BONUS < highest) continue;
      const made = (rule.casing === "l" ? lower : recase(form, rule.casing, language)).slice(0, kept) + rule.ending;
      const spellings = language === "es" && upos === "VERB" ? [made, withoutDiphthong(made)] : [made];
      const listed = spellings.find((lemma) => known?.has(lexiconEntry(lemma, upos)));
      const score = own + (listed ? KNOWN_LEMMA_BONUS : 0);
      if (score > best.score) best = { score, lemma: listed ?? made };
    }
    return best.lemma;
  }
}
