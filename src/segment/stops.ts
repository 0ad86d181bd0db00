import { type Conventions, lookupKey } from "./conventions.js";
import { isLowerCase, isNumber, isPause, isWord } from "./shapes.js";
import { joined, type SpacedToken } from "./tokenize.js";

const INITIAL = /^(?:\p{Lu}|[b-df-hj-np-tv-xz])$/u;
const ORDINAL = /^(?:\d{1,3}|(?=[IVX])X{0,3}(?:IX|IV|V?I{0,3}))$/;
const ITEM_NUMBER = /^\d{1,2}(?:\.\d{1,2})*$/;

function ownsStop(word: SpacedToken, next: SpacedToken | undefined, first: boolean, conventions: Conventions): boolean {
  const key = lookupKey(word.form);
  if (conventions.titles.has(key) || conventions.abbreviations.has(key)) return true;
  if (!next) return false;
  if (conventions.numberLabels.has(key) && isNumber(next)) return true;
  if (first && ITEM_NUMBER.test(word.form)) return true;
  // _vitamina C. El médico…_, _Sonuç 5. Bu…_
  if (!isLowerCase(next) && conventions.openers.has(lookupKey(next.form))) return false;
  if (INITIAL.test(word.form)) return isWord(next) || isPause(next) || next.gap === "none";
  return conventions.dottedOrdinals && ORDINAL.test(word.form) && (isWord(next) || isPause(next));
}

/** Joins to its word each stop that marks an abbreviation, an initial, an ordinal or a list item's number. */
export function attachStops(paragraph: readonly SpacedToken[], conventions: Conventions): SpacedToken[] {
  const tokens: SpacedToken[] = [];
  paragraph.forEach((token, index) => {
    const word = token.form === "." && token.gap === "none" ? tokens.at(-1) : undefined;
    const first = tokens.length === 1 || (tokens.length === 2 && !isWord(tokens[0]));
    if (word && ownsStop(word, paragraph[index + 1], first, conventions)) tokens.splice(-1, 1, joined(word, token));
    else tokens.push(token);
  });
  return tokens;
}
