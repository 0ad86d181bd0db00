import { wordSet } from "./conventions.js";
import { withoutDiacritics } from "./letters.js";

/** What gives a language away in a single word. */
export interface Profile {
  readonly name: string;
  /** Its commonest words as they are spelt, and as they are typed without accents. */
  readonly words: ReadonlySet<string>;
  /** Letters and endings that few other languages have. */
  readonly spelling: RegExp;
}

export function profile(name: string, spelling: RegExp, words: string): Profile {
  return { name, spelling, words: wordSet(`${words} ${withoutDiacritics(words)}`) };
}
