/** What segmentation must know of a language. Words are in lower case, and abbreviations lack their last stop. */
export interface Conventions {
  /** Abbreviations that something always follows: _Sr._, _Prof._ */
  readonly titles: ReadonlySet<string>;
  /** Abbreviations that can end a sentence: _etc._ */
  readonly abbreviations: ReadonlySet<string>;
  /** Abbreviations only before a number, and otherwise plain words: _art. 5_, _No. 7_. */
  readonly numberLabels: ReadonlySet<string>;
  /** Words that often open a sentence and are no surname, so that they end one after _vitamina C._ */
  readonly openers: ReadonlySet<string>;
  /** Words that cannot end a heading, so that a line break after them is only a wrap. */
  readonly connectives: ReadonlySet<string>;
  /** Words that tie speech to its speaker: _preguntó_, _diye_. */
  readonly reporting: RegExp;
  /** Whether a stop after a number makes it an ordinal: _2. Dünya Savaşı_. */
  readonly dottedOrdinals: boolean;
  /** Whether a suffix may follow a closing quotation mark: _"Çalıkuşu"nu_. */
  readonly suffixAfterQuote: boolean;
}

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** Lower case for look-ups, where _İ_ must not leave its dot behind as a combining mark. */
export const lookupKey = (form: string): string => form.replaceAll("İ", "i").toLowerCase();
