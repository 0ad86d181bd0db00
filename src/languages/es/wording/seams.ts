// Small words change with the word after them, so an edit may have to take its left neighbour in.

import { insertBefore, replaceWords, type Splice } from "../../../core/edits.js";
import type { Gender, GrammaticalNumber } from "../../../core/mention.js";
import type { Sentence, Word } from "../../../core/syntax.js";
import { STRESSED_A } from "./words.js";

export const lower = (word: Word | undefined) => word?.form.toLowerCase() ?? "";

/** `next` is the word that will follow it. */
export function article(gender: Gender, number: GrammaticalNumber, next: string): string {
  if (number === "plural") return gender === "feminine" ? "las" : "los";
  return gender === "feminine" && !STRESSED_A.has(next) ? "la" : "el";
}

/** _De_ and _el alcalde_ make _del alcalde_, and _y_ and _Isabel_ make _e Isabel_; _de El Salvador_ stays. */
export function join(word: string, phrase: string): string {
  if (/^(de|a)$/.test(word) && phrase.startsWith("el ")) return `${word}l ${phrase.slice(3)}`;
  if (/^[ye]$/.test(word)) return `${/^h?[ií](?![aeo])/i.test(phrase) ? "e" : "y"} ${phrase}`;
  if (/^[ou]$/.test(word)) return `${/^h?[oó]/i.test(phrase) ? "u" : "o"} ${phrase}`;
  return `${word} ${phrase}`;
}

/** The word before `word` with `phrase` after it, if it has to change. */
function changedNeighbour({ words }: Sentence, word: Word, phrase: string): [Word, string] | undefined {
  const before = words[word.id - 2];
  const joined = join(lower(before), `${phrase} `).trimEnd();
  return before && joined !== `${lower(before)} ${phrase}` ? [before, joined] : undefined;
}

export function replaceWith(sentence: Sentence, first: Word, last: Word, phrase: string): Splice {
  const [from, replacement] = changedNeighbour(sentence, first, phrase) ?? [first, phrase];
  return replaceWords(from, last, replacement);
}

export function putBefore(sentence: Sentence, word: Word, phrase: string): Splice {
  const [before, joined] = changedNeighbour(sentence, word, phrase) ?? [];
  return before && joined ? replaceWords(before, before, joined) : insertBefore(word, phrase);
}
