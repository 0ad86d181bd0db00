import type { Agreement, MentionKind, Role, Zero } from "../core/mention.js";
import type { Sentence, Token, Word } from "../core/syntax.js";

export interface PronounForm extends Agreement {
  readonly kind: Exclude<MentionKind, "zero" | "name" | "nominal">;
}

/** How a language marks its pronouns, its zeros and their agreement. */
export interface Grammar {
  /**
   * What the word is as a pronoun: `null` if it refers to nothing (reflexive _se_), undefined if it is none.
   * Where it is known that it `refers`, its spelling alone is asked.
   */
  pronoun(sentence: Sentence, word: Word, refers?: boolean): PronounForm | null | undefined;
  nounAgreement(sentence: Sentence, word: Word): Agreement;
  zeroAgreement(sentence: Sentence, zero: Zero): Agreement;
  /** Reads the zeros off a tree, for input that needs no model. */
  zeros(sentence: Sentence): Zero[];
  /** The role that the word's own form shows, which outranks the parse. */
  markedRole(sentence: Sentence, word: Word): Role | undefined;
  /** The conjunctions that make a plural. */
  readonly and: ReadonlySet<string>;
  /** The lemmas of the determiners that bring in something new. */
  readonly indefinites: ReadonlySet<string>;
  /** What it may leave unsaid. */
  readonly zeroRoles: readonly Zero["role"][];
  /** Captures, looking behind from a verb, what a written subject would stand before: _∅ no se lo dijo_. Sticky. */
  readonly beforeVerb?: RegExp;
  /** For a language whose written words may hold several: _dár-se-lo_. */
  readonly attachedWords?: AttachedWords;
}

export interface AttachedWords {
  /** The words that may be attached to the end of a token. The guess is generous; the model says which are there. */
  possible(form: string): readonly string[];
  /** Whether the rest of the token could be a word. */
  canDetach(token: Token, attached: readonly string[]): boolean;
  /** The token's words, with how many of its last letters each one takes. */
  detach(token: Token, attached: readonly string[]): { form: string; letters: number }[];
}
