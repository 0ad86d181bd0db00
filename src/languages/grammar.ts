import type { Agreement, Mention, MentionKind, Role, Zero } from "../core/mention.js";
import type { Language, Sentence, Token, Word } from "../core/syntax.js";
import { SPANISH } from "./es/grammar.js";
import { TURKISH } from "./tr/grammar.js";

export interface PronounForm extends Agreement {
  readonly kind: Exclude<MentionKind, "zero" | "name" | "nominal">;
}

/** Takes a text's sentences in order, and gives what their spelling settles about words. It outranks the model. */
export type SpellingReader = (sentence: Sentence) => Map<Word, Partial<Word>>;

/** What the rest of the program needs to know of a language. */
export interface Grammar {
  /** What the word is as a pronoun: `null` if it refers to nothing (reflexive _se_), undefined if it is none. */
  pronoun(sentence: Sentence, word: Word): PronounForm | null | undefined;
  nounAgreement(sentence: Sentence, word: Word): Agreement;
  zeroAgreement(sentence: Sentence, zero: Zero): Agreement;
  /** Reads the zeros off a tree, for input that needs no model. */
  zeros(sentence: Sentence): Zero[];
  /** Whether the zero is there, where the words leave no doubt. It outranks the model. */
  settlesZero(sentence: Sentence, zero: Zero): boolean | undefined;
  spellingReader(text: readonly Token[]): SpellingReader;
  /** The role that the word's own form shows, which outranks the parse. */
  markedRole(sentence: Sentence, word: Word): Role | undefined;
  /** The conjunctions that make a plural. */
  readonly and: ReadonlySet<string>;
  /** The words of a name or noun phrase, uninflected. `owner` names its possessor, where a pronoun stands for that. */
  citationForm(mention: Mention, words: readonly Word[], owner: string | undefined): string;
}

export const GRAMMARS: Readonly<Record<Language, Grammar>> = { es: SPANISH, tr: TURKISH };
