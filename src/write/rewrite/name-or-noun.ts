import type { Mention } from "../../core/mention.js";
import type { ParsedText } from "../../core/syntax.js";
import { namesPerson } from "../../languages/animacy.js";
import { firstNameGender } from "../../languages/features.js";
import { isCapitalized, lowerCase } from "../../languages/letters.js";
import { ownName, wholeName } from "../../languages/names.js";
import { packFor } from "../../languages/registry.js";
import type { Reading } from "../../languages/wording.js";
import { isCommonWord, isProperWord } from "./proper-words.js";

/** Whether a phrase is a name. At a sentence's start the capital tells nothing, and a tagger errs both ways. */
export function readingOf(phrase: Mention, parsed: ParsedText): Reading {
  const { kind, head } = phrase;
  const { wording, lexicon } = packFor(parsed.language);
  const name = wholeName(phrase, parsed.language);
  const tagged = kind === "name" ? "name" : "noun";
  const isTitled = name.length > ownName(phrase).length;
  if (isTitled || name.slice(1).some(({ form }) => isCapitalized(form))) return "name";
  if (phrase.nameHead || !isCapitalized(head.form)) return tagged;
  if (isProperWord(parsed, head)) return "name";

  const isCommon = isCommonWord(parsed, head);
  const hinted = wording.readingOf?.(phrase);
  if (hinted === "either") return head.nameType === "person" ? "name" : isCommon ? "noun" : "either";
  if (hinted === tagged) return tagged;
  const isListed = (noun: string) => namesPerson(lexicon, noun);
  const noun = lowerCase(head.form, parsed.language);
  if (firstNameGender(head.form) && !isListed(noun)) return hinted ?? "name";
  return isCommon || [noun, ...lexicon.stems(noun)].some(isListed) ? "noun" : (hinted ?? tagged);
}
