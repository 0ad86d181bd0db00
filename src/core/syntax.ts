// biome-ignore-all lint/suspicious/noEmptyInterface: languages/registry.ts adds a key for each language's code.
export interface TextLanguages {}
export interface TreeLanguages {}

/** The code of a language that is read as text. */
export type Language = keyof TextLanguages;
/** The code of a language that is read as bracketed trees. */
export type TreeLanguage = keyof TreeLanguages;
export type AnyLanguage = Language | TreeLanguage;

/** UTF-16 offsets into the text as it was given. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Phrase extends Span {
  readonly text: string;
  /** The phrase as it was read, where `text` holds markup or the like: _María_ for `Mar&iacute;a`. */
  readonly prose?: string;
}

export function spanOf(parts: readonly Span[]): Span {
  return { start: parts[0]?.start ?? 0, end: parts.at(-1)?.end ?? 0 };
}

/** Universal Dependencies features by name: `{ Number: "Sing", "Person[psor]": "3" }`. */
export type Features = Readonly<Record<string, string>>;

/** A written word or mark. `form` is its text composed (NFC) and without invisible characters. */
export interface Token extends Span {
  readonly form: string;
}

export interface TokenizedSentence extends Span {
  readonly tokens: readonly Token[];
  /** Counts from 0; sentences of one paragraph share it. */
  readonly paragraph: number;
}

export type NameType = "person" | "organization" | "place" | "other";

/** A syntactic word. Its span is its own letters: _lo_ in _verlo_, _l_ in _del_. */
export interface Word extends Span {
  /** Position in the sentence, from 1, as in CoNLL-U: `sentence.words[id - 1]`. */
  readonly id: number;
  readonly form: string;
  readonly lemma: string;
  readonly upos: string;
  readonly feats: Features;
  /** The governor's id; 0 for the root, and for every word of a sentence that has no tree. */
  readonly head: number;
  /** `_` where the sentence has no tree. */
  readonly deprel: string;
  /** The written word that holds it. The words of _dárselo_ share one object. */
  readonly token: Token;
  /** What a proper noun names, where the model tagged it. */
  readonly nameType?: NameType;
  /** Further columns of CoNLL-U input. */
  readonly xpos?: string;
  readonly misc?: string;
}

export interface Sentence extends Span {
  /** Position in the text, from 0. */
  readonly index: number;
  readonly paragraph: number;
  readonly words: readonly Word[];
  /** The `sent_id` of CoNLL-U input. */
  readonly id?: string;
}

/** A text with its words, their tags and, usually, their trees. */
export interface ParsedText<Code extends AnyLanguage = Language> {
  readonly language: Code;
  readonly text: string;
  readonly sentences: readonly Sentence[];
}
