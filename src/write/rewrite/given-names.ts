import type { Given } from "../../core/known.js";
import type { GrammaticalNumber } from "../../core/mention.js";
import { wordsOf } from "../../known/cast.js";
import type { Description, Wording } from "../../languages/wording.js";

/**
 * What to call an entity that has a name from outside the text. The text's `own` label serves unless the user chose
 * another name, since it shows the article and how the name takes a suffix.
 */
export function givenLabel(
  { name, isStated, english, phrase }: Given,
  own: Description | undefined,
  number: GrammaticalNumber | null,
  wording: Wording,
): Description | undefined {
  const telling = (text: string) =>
    String(wordsOf(text).filter((word, at) => at > 0 || !wording.minorWords.test(word)));
  if (name === undefined || (own && (!isStated || telling(own.text) === telling(name)))) return own;
  // Of a bare noun, such as _alcalde_ or _annesi_, neither the article nor the ending is known.
  if (isStated && !/\p{Lu}| /u.test(name)) return own;
  const isOne = english !== undefined && english !== "they";
  const label = wording.describe({ ...phrase, number: isOne ? "singular" : (phrase.number ?? number ?? "singular") });
  return label && !label.owner ? label : own;
}
