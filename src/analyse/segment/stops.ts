import { type Conventions, isListed } from "../../languages/conventions.js";
import { isCapitalised, isLowerCase, isNumber, isPause, isWord } from "./shapes.js";
import { joined, type SpacedToken } from "./tokenize.js";

/** Lower-case vowels are left out, since they are words: Turkish _o_, Spanish _a_. */
const INITIAL = /^(?:\p{Lu}|[b-df-hj-np-tv-xz])$/u;
const ORDINAL = /^(?:\d{1,3}|(?=[IVX])X{0,3}(?:IX|IV|V?I{0,3}))$/;
const ITEM_NUMBER = /^\d{1,2}(?:\.\d{1,2})*$/;

/** A word before a stop, with its neighbours. */
interface Surroundings {
  readonly previous: SpacedToken | undefined;
  readonly word: SpacedToken;
  readonly next: SpacedToken | undefined;
  /** Whether it is the first word of its paragraph. */
  readonly first: boolean;
}

function isInitial({ previous, word, next }: Surroundings, conventions: Conventions): boolean {
  // _300 a. C._
  if (word.form === "a") return next?.form === "C" || next?.form === "m";
  if (!INITIAL.test(word.form) || isListed(conventions.letterLabels, previous?.form ?? "")) return false;
  // _Felipe V. Reinó…_, but _J. V. Pérez_.
  const isRegnal = ORDINAL.test(word.form) && isCapitalised(previous) && !previous?.form.endsWith(".");
  return !isRegnal && (isWord(next) || isPause(next) || next?.gap === "none");
}

function ownsStop(surroundings: Surroundings, conventions: Conventions): boolean {
  const { word, next, first } = surroundings;
  if (isListed(conventions.numberLabels, word.form) && isNumber(next)) return true;
  if (isListed(conventions.titles, word.form) || isListed(conventions.abbreviations, word.form)) return true;
  if (!next) return false;
  if (first && ITEM_NUMBER.test(word.form)) return true;
  // _…de la Serie A. El equipo…_, _Sonuç 5. Bu…_
  if (!isLowerCase(next) && isListed(conventions.openers, next.form)) return false;
  if (conventions.dottedOrdinals && ORDINAL.test(word.form)) return isWord(next) || isPause(next);
  return isInitial(surroundings, conventions);
}

/** Joins to its word each stop that marks an abbreviation, an initial, an ordinal or a list item's number. */
export function attachStops(paragraph: readonly SpacedToken[], conventions: Conventions): SpacedToken[] {
  const tokens: SpacedToken[] = [];
  paragraph.forEach((token, index) => {
    const word = token.form === "." && token.gap === "none" ? tokens.at(-1) : undefined;
    const [previous, next] = [tokens.at(-2), paragraph[index + 1]];
    const first = tokens.length <= 2 && !isWord(previous);
    if (word && ownsStop({ previous, word, next, first }, conventions)) tokens.splice(-1, 1, joined(word, token));
    else tokens.push(token);
  });
  return tokens;
}
