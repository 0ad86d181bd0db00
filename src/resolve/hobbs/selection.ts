import type { Mention } from "../../core/mention.js";
import type { AnyLanguage, Word } from "../../core/syntax.js";
import { lowerCase } from "../../languages/letters.js";
import { SELECTION_TABLES, type SelectionConstraint, type SelectionTable } from "./selection-table.js";

export interface Selection {
  /** Whether the phrase is known to belong to the class. */
  isA(phrase: Mention, className: string): boolean;
  /** The constraints on a pronoun that has this role with this verb. */
  constraintsOn(role: string, verb: Word | undefined): readonly SelectionConstraint[];
}

const YEAR = /^\d{3,4}(?!\d|[.,]\d)/;

/** The built-in table of a language, extended by the user's. */
export function selectionFor(language: AnyLanguage, extension: SelectionTable): Selection {
  const fold = (word: string) => lowerCase(word, language);
  const entry = (word: string) => fold(word.normalize());
  const classes = new Map<string, Set<string>>();
  const constraints = new Map<string, SelectionConstraint[]>();
  for (const table of [SELECTION_TABLES[language], extension]) {
    for (const [name, nouns] of Object.entries(table.classes ?? {})) {
      classes.set(name, new Set([...(classes.get(name) ?? []), ...nouns.map(entry)]));
    }
    for (const constraint of table.constraints ?? []) {
      for (const verb of constraint.verbs.map(entry))
        constraints.set(verb, [...(constraints.get(verb) ?? []), constraint]);
    }
  }

  return {
    isA({ head, kind }, className) {
      if (head.nameType === className || (className === "date" && YEAR.test(head.form))) return true;
      // "Deniz" is a sea and a first name.
      if (kind === "name" && head.nameType === "person") return false;
      return classes.get(className)?.has(fold(head.lemma)) ?? false;
    },
    constraintsOn(role, verb) {
      if (!verb) return [];
      const lemma = fold(verb.lemma);
      const form = fold(verb.form);
      // Bracketed trees give a verb no lemma, or a noun's: "taşıdığı".
      const stems = lemma !== form && verb.upos === "VERB" ? [lemma] : [lemma, ...possibleStems(form, language)];
      return stems.flatMap((stem) => constraints.get(stem) ?? []).filter((constraint) => constraint.role === role);
    },
  };
}

const TURKISH_ENDING =
  /^(m[ae]?)?(y?[ae]bil)?([dt][ıiuü]|m[ıiuü]ş|[ıiuü]?yor|y?[ae]c[ae][kğ]|[aeıiuü]?r|m[ae]|y?[ıiuü](p|nc))/;

function possibleStems(form: string, language: AnyLanguage): string[] {
  if (language === "es") return [];
  if (language === "en") {
    const cut = form.replace(/(ed|ing|e?s)$/, "");
    return [cut, `${cut}e`, cut.replace(/i$/, "y"), cut.replace(/(.)\1$/, "$1")];
  }
  const stems: string[] = [];
  for (let length = 2; length < form.length; length++) {
    // "Git" softens in "gidiyor".
    if (TURKISH_ENDING.test(form.slice(length))) stems.push(form.slice(0, length).replace(/d$/, "t"));
  }
  return stems;
}
