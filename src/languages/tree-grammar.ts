import type { Category, Node } from "../core/constituents.js";
import type { Agreement, Mention, MentionKind, Role } from "../core/mention.js";
import type { Sentence, TreeLanguage, Word } from "../core/syntax.js";

export type DraftWord = { -readonly [Field in keyof Word]: Word[Field] };

/** A node while its tree is being read. */
export interface Draft extends Node {
  category: Category;
  /** The label without its case, function tags and indices, in capitals. */
  readonly tag: string;
  readonly children: Draft[];
  parent?: Draft;
  readonly words?: readonly DraftWord[];
  head?: DraftWord;
  /** The child that `head` comes from. */
  headChild?: Draft;
  case?: string;
  complement?: boolean;
  mention?: Mention;
}

/** What differs between the languages that trees may be in. */
export interface TreeGrammar {
  readonly language: TreeLanguage;
  /** For a language whose labels give it away: a label such as `NP-acc`. */
  readonly telltaleLabel?: RegExp;
  /** The case of a possessive, in a language that marks case. */
  readonly possessorCase?: string;
  /** Capitalised at a sentence's start, but no part of the name after them. */
  readonly determiners: ReadonlySet<string>;
  /** Whether a sentence's first word is a name, when only its capital says so. */
  seemsName(form: string): boolean;
  /** What the carrier of a null pronoun shows of it. Without this the language has no null pronouns. */
  zeroAgreement?(carrier: Word, role: Role, possessedCase: string | undefined): Agreement;
  readonly conjunctions: ReadonlySet<string>;
  /** Whether a word is a pronoun where it stands alone, and whether it is a possessive before a noun. */
  isPronoun(form: string): boolean;
  isPossessive(form: string): boolean;
  /** Picks the head among a phrase's children that have words. */
  headChild(phrase: Draft, children: readonly Draft[]): Draft | undefined;
  /** Adds what the notation leaves out. Called on each phrase once its head is known, from the bottom up. */
  complete(phrase: Draft): void;
  pronoun(sentence: Sentence, word: Word): (Agreement & { readonly kind: MentionKind }) | null | undefined;
  /** Gives the head of a noun phrase its lemma and features, and returns its agreement. */
  readNoun(phrase: Draft, head: DraftWord): Agreement;
}

export const NULL_TAG = "NULL_PRO";

export function nullPronoun(parent?: Draft): Draft {
  return { label: "null_pro", tag: NULL_TAG, category: "other", children: [], words: [], parent };
}

export const isNull = (node: Draft): boolean => node.tag === NULL_TAG;

export const isPunctuation = (form: string): boolean => /^[\p{P}`]+$/u.test(form);

export function isCoordination({ children }: Draft, { conjunctions }: TreeGrammar): boolean {
  return children.slice(1, -1).some(({ words }) => words?.length === 1 && conjunctions.has(words[0]?.lemma ?? ""));
}
