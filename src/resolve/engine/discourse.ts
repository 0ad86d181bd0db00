// What the restrictions and preferences know of a text. Spanish tags and Turkish trees are both read into it.

import type { ExplainedClause } from "../../core/explanation/candidates.js";
import type { Mention, Role } from "../../core/mention.js";
import type { Language, Sentence } from "../../core/syntax.js";
import type { GenderClue } from "../supar/detect.js";

export interface Clause {
  /** Counts the text's tensed clauses, in the order of their verbs. */
  readonly utterance: number;
  /** The lemma of its main verb. */
  readonly verb: string | undefined;
  readonly sites: Site[];
}

/** `predicate` is a copula's complement, and `adverbial` an oblique that a comma sets off. */
export type GrammaticalFunction =
  "subject" | "existential" | "object" | "predicate" | "indirect" | "oblique" | "adverbial" | "modifier";

/** A mention in its place. */
export interface Site {
  readonly mention: Mention;
  readonly clause: Clause;
  /** A conjunct's is its coordination's. */
  readonly function: GrammaticalFunction;
  readonly beforeVerb: boolean;
  /** The preposition whose object it is; in Turkish, an oblique case. */
  readonly preposition?: string;
  /** The noun phrase that it modifies. */
  readonly within?: Site;
  /** The coordination that it is a conjunct of. */
  readonly group?: Site;
  /** What repetitions are counted by: the head's lemma, or one key for all forms of a name. */
  readonly lemma: string;
  /** It is a name, or has one in apposition. */
  readonly proper: boolean;
  readonly apposed?: boolean;
  readonly indefinite: boolean;
  readonly clitic?: boolean;
  /** It cannot be an antecedent: _eso_, _nada_, _quién_, a bare figure. */
  readonly neuter?: boolean;
  /** A relative pronoun's noun. */
  readonly describes?: Site;
  readonly genderClue?: GenderClue;
}

export interface Discourse {
  readonly language: Language;
  readonly text: string;
  /** In text order. Appositions are here, but share the site of the phrase that they follow. */
  readonly mentions: readonly Mention[];
  /** For each sentence, its sites in the order in which they end, a zero where its subject would stand. */
  readonly sentences: readonly (readonly Site[])[];
  /** The partial parse of a sentence, where there is one. */
  readonly clausesOf?: (sentence: Sentence) => readonly ExplainedClause[];
}

/** Gives _Aznar_ the key of an earlier _José María Aznar_. */
export class NameKeys {
  private readonly byWord = new Map<string, readonly string[]>();

  keyOf(words: readonly string[]): string {
    const known = this.byWord.get(words[0] ?? "");
    if (known && words.every((word) => known.includes(word))) return known.join(" ");
    // _España_ is not _Banco de España_.
    const complement = words.indexOf("de");
    for (const word of complement > 0 ? words.slice(0, complement) : words) this.byWord.set(word, words);
    return words.join(" ");
  }
}

export function roleOf(grammaticalFunction: GrammaticalFunction): Role {
  if (grammaticalFunction === "subject") return "subject";
  return ["object", "existential", "predicate"].includes(grammaticalFunction) ? "object" : "oblique";
}

/** The top-level phrase that holds the site. */
export function topOf(site: Site): Site {
  return site.within ? topOf(site.within) : site;
}
