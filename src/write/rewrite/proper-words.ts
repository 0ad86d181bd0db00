import { hasSuffix, withoutSuffix } from "../../core/suffix.js";
import type { ParsedText, Word } from "../../core/syntax.js";
import { isCapitalized } from "../../languages/letters.js";

const found = new WeakMap<ParsedText, ReadonlySet<string>>();
const stem = ({ form }: Word) => withoutSuffix(form);

/** Whether the text capitalises the word in mid-sentence too. At a sentence's start a tagger misses rare names. */
export function isProperWord(parsed: ParsedText, word: Word): boolean {
  const isInside = (before: Word | undefined) => /^\p{Ll}/u.test(before?.form ?? "");
  const proper =
    found.get(parsed) ??
    new Set(
      parsed.sentences.flatMap(({ words }) =>
        words.filter(({ form }, at) => isCapitalized(form) && (isInside(words[at - 1]) || hasSuffix(form))).map(stem),
      ),
    );
  found.set(parsed, proper);
  return proper.has(stem(word));
}
