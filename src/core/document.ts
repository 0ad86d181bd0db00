import type { Explanation } from "./explanation/explanation.js";
import type { Gender, GrammaticalNumber, MentionKind, Person, PronounKind, Role } from "./mention.js";
import type { AnyLanguage, Phrase, Span, Word } from "./syntax.js";

export interface Antecedent extends Phrase {
  /** The head word or the whole of a name; for a coordination, its first conjunct's. */
  readonly head: Span;
}

export interface Alternative {
  readonly antecedent: Antecedent;
  readonly confidence: number | null;
}

export type EnglishForm =
  | ("I" | "me" | "my" | "mine" | "myself")
  | ("we" | "us" | "our" | "ours" | "ourselves")
  | ("you" | "your" | "yours" | "yourself" | "yourselves")
  | ("he" | "him" | "his" | "himself")
  | ("she" | "her" | "hers" | "herself")
  | ("it" | "its" | "itself")
  | ("they" | "them" | "their" | "theirs" | "themselves")
  | "each other"
  | "unknown";

export interface Pronoun extends Phrase {
  readonly kind: PronounKind;
  readonly role: Role;
  readonly person: Person;
  readonly number: GrammaticalNumber | null;
  readonly gender: Gender | null;
  /** Present on _usted_, and on a verb or _su_ that stands for it. */
  readonly formal?: true;
  /** Always a noun phrase or name; `null` when the text names none. */
  readonly antecedent: Antecedent | null;
  /** The id of its entity, which is also the entity's index in `entities`. */
  readonly entity: number;
  /** The probability that `antecedent` is right; `null` from a rule-based resolver. */
  readonly confidence: number | null;
  readonly alternatives: readonly Alternative[];
  /** Present where `known` says whom it refers to. */
  readonly pinned?: true;
  /** The English pronoun that would translate it, or `"unknown"` where the text does not tell. */
  readonly english?: EnglishForm;
  readonly explanation?: Explanation;
}

export interface EntityMention extends Phrase {
  readonly kind: MentionKind;
  /** On names and noun phrases, as on an antecedent. */
  readonly head?: Span;
}

export interface Entity {
  readonly id: number;
  /** Uninflected and able to stand alone; `null` for an entity that only pronouns mention, unless `known`, a title or a label names it. */
  readonly name: string | null;
  readonly mentions: readonly EntityMention[];
  /** The ids of a group's members. */
  readonly parts?: readonly number[];
}

/** A syntactic word, in the terms of Universal Dependencies. Its span is its own letters: _lo_ in _verlo_. */
export type DocumentWord = Pick<Word, "id" | "start" | "end" | "form" | "lemma" | "upos" | "feats" | "head" | "deprel">;

export interface DocumentSentence extends Span {
  /** With the option `words`. */
  readonly words?: readonly DocumentWord[];
}

/** What one person says, in subtitles or a transcript. */
export interface Turn extends Span {
  readonly name: string;
}

/** A part of the text that was left out. */
export interface Warning extends Span {
  readonly code: "other-language";
  readonly message: string;
}

/** One resolved text: the library's value and the JSON output. */
export interface Document {
  readonly formatVersion: 1;
  readonly offsets: "utf16" | "codepoints";
  readonly id: string | number | null;
  readonly language: AnyLanguage;
  readonly text: string;
  readonly sentences: readonly DocumentSentence[];
  readonly pronouns: readonly Pronoun[];
  readonly entities: readonly Entity[];
  readonly title?: string;
  readonly speakers?: readonly Turn[];
  readonly warnings?: readonly Warning[];
  /** With the option `conllu`. Those of one call, joined, are one valid file. */
  readonly conllu?: string;
  /** With the option `csv`: the pronouns as a table. */
  readonly csv?: string;
  /** With the option `notes`: the text again, with a note on each cue or segment. */
  readonly notes?: string;
  /** The other fields of a record. */
  readonly meta?: Readonly<Record<string, unknown>>;
}
