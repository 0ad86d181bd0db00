import { withoutDiacritics } from "./letters.js";
import { wordSet } from "./word-set.js";

/** What gives a language away in a single word. */
export interface Profile {
  readonly name: string;
  /** Its commonest words as they are spelt, and as they are typed without accents. */
  readonly words: ReadonlySet<string>;
  /** Letters and endings that few other languages have. */
  readonly spelling: RegExp;
  /** For a close relative of a language that is read: spellings that the latter never has. */
  readonly telltale?: RegExp;
}

export function profile(name: string, spelling: RegExp, words: string): Profile {
  return { name, spelling, words: wordSet(`${words} ${withoutDiacritics(words)}`) };
}

/** The profile of a language that prodrop reads. */
export interface OwnProfile extends Profile {
  /** Common in its words and rare in those of prodrop's other languages, though no proof against the rest. */
  readonly shapes: readonly RegExp[];
  /** Its letters beyond _a_ to _z_, in lower case. */
  readonly letters: string;
  /** Punctuation that only it has. */
  readonly marks?: RegExp;
}
