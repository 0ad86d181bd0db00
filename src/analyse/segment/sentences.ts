import { type Conventions, isListed, lookupKey } from "../../languages/conventions.js";
import {
  isAllCapitals,
  isCapitalised,
  isClosing,
  isDash,
  isEmoji,
  isLowerCase,
  isOpening,
  isPause,
  isQuote,
  isTerminal,
  isWord,
} from "./shapes.js";
import type { SpacedToken } from "./tokenize.js";

/** How many marks may stand between a sentence's start and its first word: _—«¡¿Qué_ */
const MOST_OPENING_MARKS = 6;

/** A place where a sentence may end. */
interface Candidate {
  /** The sentence's first word. */
  readonly first: SpacedToken;
  /** The last word before the marks. */
  readonly last: SpacedToken;
  /** The final marks, with the quotes, brackets and emoji that trail them. */
  readonly marks: readonly SpacedToken[];
  /** The tokens that follow, up to the next word. */
  readonly following: readonly SpacedToken[];
  /** Whether the marks close a bracket that opened after the first word. */
  readonly inAside: boolean;
}

/** Whether `token` belongs with the final mark before it, rather than with what follows. */
function trails(token: SpacedToken | undefined, next: SpacedToken | undefined): boolean {
  if (isTerminal(token) || isClosing(token) || isEmoji(token)) return true;
  const leadsOn = next?.gap === "none" && (isWord(next) || isOpening(next));
  if (isQuote(token)) return token?.gap === "none" ? !leadsOn || isLowerCase(next) : !next;
  return isDash(token) && token?.gap === "none" && !leadsOn;
}

function endsHere({ first, last, marks, following, inAside }: Candidate, conventions: Conventions): boolean {
  const next = following.at(-1);
  // _Lo dijo (¡qué horror!) Juan._
  if (!next || isPause(following[0]) || (inAside && marks.at(-1)?.form !== ".")) return false;
  const afterSpeech = [...marks, ...following].some(isDash) || marks.some((mark) => isQuote(mark) || isClosing(mark));
  const caseTells = !isLowerCase(first) && !(isAllCapitals(last) && isAllCapitals(next) && isAllCapitals(first));

  if (caseTells ? !isLowerCase(next) : isCapitalised(next) && !isAllCapitals(next)) return true;
  // _—¿VIENES? —PREGUNTÓ ANA._, _geliyor musun? diye sordu_
  if ((afterSpeech || conventions.unmarkedSpeech) && conventions.reporting.test(lookupKey(next.form))) return false;
  // A stop before lower case is only careless typing: _Llegó. estaba cansada._
  if (marks.length === 1 && marks[0]?.form === "." && !afterSpeech) return true;
  return !caseTells && !/^(?:\.\.|…)/.test(marks.at(-1)?.form ?? "");
}

/** _…peras, etc. Luego…_, but not _el Sr. García_, _EE. UU._ or _J. R. Jiménez_. */
function endsAtAbbreviation(word: SpacedToken, following: readonly SpacedToken[], conventions: Conventions): boolean {
  const next = following.at(-1);
  const stem = word.form.slice(0, -1);
  if (!next || !isCapitalised(next) || isPause(following[0]) || isListed(conventions.titles, stem)) return false;
  const listed = isListed(conventions.abbreviations, stem);
  if (!listed && !stem.includes(".")) return false;
  if (following.some(({ form }) => form === "¿" || form === "¡")) return true;
  // Other dotted letters may be initials, and come before a name: _J.R. Jiménez_.
  return !isAllCapitals(next) && (listed || isListed(conventions.openers, next.form));
}

function upToNextWord(tokens: readonly SpacedToken[], from: number): SpacedToken[] {
  const ahead = tokens.slice(from, from + MOST_OPENING_MARKS + 1);
  return ahead.slice(0, ahead.findIndex(isWord) + 1);
}

/** Splits one paragraph into sentences. */
export function splitSentences(tokens: readonly SpacedToken[], conventions: Conventions): SpacedToken[][] {
  const sentences: SpacedToken[][] = [];
  let start = 0;
  let first: SpacedToken | undefined;
  let last: SpacedToken | undefined;
  let asides = 0;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as SpacedToken;
    if (isWord(token)) {
      first ??= token;
      last = token;
    }
    if (!first || !last) continue;
    if (token.form === "(") asides++;
    if (token.form === ")" && asides > 0) asides--;
    const abbreviated = token === last && token.form.endsWith(".") && !isTerminal(tokens[index + 1]);
    if (!abbreviated && !isTerminal(token)) continue;

    let end = index + 1;
    while (trails(tokens[end], tokens[end + 1])) end++;
    const marks = tokens.slice(index, end);
    const following = upToNextWord(tokens, end);
    const inAside = asides > 0 && marks.some(({ form }) => form === ")");
    if (inAside) asides--;
    const ends = abbreviated
      ? endsAtAbbreviation(token, following, conventions)
      : endsHere({ first, last, marks, following, inAside }, conventions);
    if (ends) {
      sentences.push(tokens.slice(start, end));
      [start, first, asides] = [end, undefined, 0];
    }
    index = end - 1;
  }
  sentences.push(tokens.slice(start));
  return sentences;
}
