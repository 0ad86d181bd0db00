import { hasSuffix, withoutSuffix } from "../../core/suffix.js";
import type { ParsedText, Word } from "../../core/syntax.js";
import { isCapitalized, lowerCase } from "../../languages/letters.js";

interface Spellings {
  readonly proper: ReadonlySet<string>;
  readonly common: ReadonlySet<string>;
}

const found = new WeakMap<ParsedText, Spellings>();
const stem = ({ form }: Word) => withoutSuffix(form);
const isLowerCase = (word: Word | undefined) => /^\p{Ll}/u.test(word?.form ?? "");

function spellingsOf(parsed: ParsedText): Spellings {
  const known = found.get(parsed);
  if (known) return known;
  const words = parsed.sentences.flatMap((sentence) => sentence.words);
  const common = new Set(words.filter(isLowerCase).flatMap(({ form, lemma }) => [form, lemma]));
  const isProper = ({ form, id }: Word, at: number) => {
    const before = id > 1 ? words[at - 1] : undefined;
    // After a comma, speech may begin unmarked.
    const isInside = isLowerCase(before) || (before?.form === "," && !common.has(lowerCase(form, parsed.language)));
    return isCapitalized(form) && (isInside || hasSuffix(form));
  };
  const spellings = { proper: new Set(words.filter(isProper).map(stem)), common };
  found.set(parsed, spellings);
  return spellings;
}

/** Whether the text capitalises the word in mid-sentence too. At a sentence's start a tagger misses rare names. */
export function isProperWord(parsed: ParsedText, word: Word): boolean {
  return spellingsOf(parsed).proper.has(stem(word));
}

/** Whether the text has the word in lower case anywhere. */
export function isCommonWord(parsed: ParsedText, word: Word): boolean {
  return spellingsOf(parsed).common.has(lowerCase(word.form, parsed.language));
}
