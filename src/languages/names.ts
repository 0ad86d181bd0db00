// When two names are the same.
import { type Mention, nameTypeOf } from "../core/mention.js";
import { nameWords } from "../core/phrase.js";
import { withoutSuffix } from "../core/suffix.js";
import type { AnyLanguage, Sentence, Span, Word } from "../core/syntax.js";
import { hasTree } from "../core/tree.js";
import { firstNameGender } from "./features.js";
import { isCapitalized, lowerCase } from "./letters.js";
import { anyPackFor } from "./registry.js";

export function wordsIn({ words }: Sentence, { start, end }: Span): Word[] {
  return words.filter((word) => word.start >= start && word.end <= end);
}

export function ownName({ sentence, head, nameHead = head, headSpan }: Mention): readonly Word[] {
  return hasTree(sentence) ? nameWords(sentence, nameHead) : wordsIn(sentence, headSpan);
}

/** The name with its titles. */
export function wholeName(mention: Mention, language: AnyLanguage): readonly Word[] {
  return (hasTree(mention.sentence) && anyPackFor(language).naming.wholeName?.(mention)) || ownName(mention);
}

const keyWords = (name: readonly Word[], language: AnyLanguage) =>
  name.map(({ form }) => lowerCase(withoutSuffix(form), language));

/** A name's words in lower case, without a suffix: `["donald", "trump"]` for _Donald Trump'ın_. */
export function nameKey(mention: Mention, language: AnyLanguage): string[] {
  return keyWords(ownName(mention), language);
}

/** Whether one name is a shorter form of the other: _Aznar_ and _José María Aznar_. */
export function isSameName(a: readonly string[], b: readonly string[]): boolean {
  const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
  return shorter.every((word) => longer.includes(word));
}

/** Takes a text's names in order, and gives _Aznar_ the key of an earlier _José María Aznar_. */
export class NameKeys {
  readonly #byWord = new Map<string, readonly string[]>();

  constructor(private readonly language: AnyLanguage) {}

  of(mention: Mention): string {
    return this.ofWords(ownName(mention), nameTypeOf(mention));
  }

  ofWords(name: readonly Word[], type = name[0]?.nameType): string {
    const words = keyWords(name, this.language);
    const known = this.#byWord.get(words[0] ?? "");
    const key = known && known.length >= words.length && isSameName(words, known) ? known : words;
    if (key === words) for (const word of words.slice(0, usableAlone(name, type))) this.#byWord.set(word, key);
    return key.join(" ");
  }
}

/** How many of a name's words may stand for it. _Cervantes_ may; _España_ is not _Banco de España_. */
function usableAlone(name: readonly Word[], type: Word["nameType"]): number {
  if (type) return type === "person" ? name.length : 0;
  const particle = name.findIndex(({ form }) => !isCapitalized(form));
  return particle > 0 && !firstNameGender(name[0]?.form ?? "") ? particle : name.length;
}
