import { foldCase } from "./letters.js";

/**
 * What segmentation must know of a language. Abbreviations lack their last stop. An entry in lower case matches in
 * any case, and one with a capital only as it is written: _Sok._ is a street, but _sok._ a verb.
 */
export interface Conventions {
  /** Abbreviations that something always follows: _Sr._, _Prof._ */
  readonly titles: ReadonlySet<string>;
  /** Abbreviations that belong to a person's name: _Dr._, but not _Avda._ */
  readonly personalTitles: ReadonlySet<string>;
  /** Abbreviations that can end a sentence: _etc._ */
  readonly abbreviations: ReadonlySet<string>;
  /** Abbreviations only before a number, and otherwise plain words: _art. 5_, _No. 7_. */
  readonly numberLabels: ReadonlySet<string>;
  /** Words after which a letter is no initial: _plan B_, _siglo V_. */
  readonly letterLabels: ReadonlySet<string>;
  /** Words that often open a sentence and are no surname, so that they end one after _Serie A._ */
  readonly openers: ReadonlySet<string>;
  /** Words that cannot end a heading, so that a line break after them is only a wrap. */
  readonly connectives: ReadonlySet<string>;
  /** Words that tie speech to its speaker: _preguntó_, _diye_. */
  readonly reporting: RegExp;
  /** Whether such a word may follow speech that has no quotes or dash: _Geliyor musun? diye sordu._ */
  readonly unmarkedSpeech: boolean;
  /** Whether a stop after a number makes it an ordinal: _2. Dünya Savaşı_. */
  readonly dottedOrdinals: boolean;
  /** Whether a suffix may follow a closing quotation mark: _"Çalıkuşu"nu_. */
  readonly suffixAfterQuote: boolean;
}

/** _I_ is read as _i_ in every language: few entries have a dotless _ı_, and Turkish is often typed without _İ_. */
export const lookupKey = (form: string): string => foldCase(form);

export const isListed = (list: ReadonlySet<string>, form: string) => list.has(form) || list.has(lookupKey(form));
