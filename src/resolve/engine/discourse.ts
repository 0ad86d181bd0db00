// What the restrictions and preferences know of a text. Tags and trees are both read into it.

import type { ExplainedClause } from "../../core/explanation/candidates.js";
import type { Analysis, Gender, Mention, Role } from "../../core/mention.js";
import type { Language, Sentence, Word } from "../../core/syntax.js";
import type { EngineSettings } from "./settings.js";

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

/** What a copula's complement says of the subject. An adjective's gender is certain; a noun's (_un genio_) is not. */
export interface GenderClue {
  readonly word: Word;
  readonly gender: Gender;
  readonly certain: boolean;
}

/** A mention in its place. */
export interface Site {
  readonly mention: Mention;
  readonly clause: Clause;
  /** A conjunct's is its coordination's. */
  readonly function: GrammaticalFunction;
  readonly beforeVerb: boolean;
  /** The preposition whose object it is; or its oblique case. */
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
  /** The phrase that a clitic doubles: _le regaló un libro a Pablo_. */
  doubles?: Site;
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

export type DiscourseReader = (analysis: Analysis, settings: EngineSettings) => Discourse;

export function roleOf(grammaticalFunction: GrammaticalFunction): Role {
  if (grammaticalFunction === "subject") return "subject";
  return ["object", "existential", "predicate"].includes(grammaticalFunction) ? "object" : "oblique";
}

/** The top-level phrase that holds the site. */
export function topOf(site: Site): Site {
  return site.within ? topOf(site.within) : site;
}
