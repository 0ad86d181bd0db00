import { type Conventions, lookupKey } from "./conventions.js";
import { isCapitalised, isClosing, isDash, isLowerCase, isOpening, isQuote, isTerminal, isWord } from "./shapes.js";
import type { SpacedToken } from "./tokenize.js";

/** Text is wrapped at a width between these. */
const NARROWEST_WRAP = 30;
const WIDEST_WRAP = 160;
/** Lines copied from proportional type fall a little short of the longest. */
const RAGGED_EDGE = 0.85;

const MARKDOWN_HEADING = /^#{1,6} /;
/** Table rows, rules, underlines and code fences. */
const STANDS_ALONE = /^(?:\||[-=*_~`]{3})/;
const LIST_ITEM = /^(?:[-*+•·▪◦] |\d{1,2}[.)] |[a-z]\) )/;
/** _Ana: hola_, _[12:03] Ana_, _12/03/24, 9:15 - Ana_, _<ana> hola_ */
const CHAT_TURN = /^(?:\p{L}+(?: \p{Lu}\p{L}*)?: |\[\d{1,2}[:/.]\d|\d{1,2}[/.]\d{1,2}[/.]\d{2,4},? \d|<\p{L}+> )/u;

interface Line {
  readonly tokens: readonly SpacedToken[];
  /** Its tokens with single spaces between them. */
  readonly text: string;
}

function splitBefore<T>(items: readonly T[], opens: (item: T, index: number) => boolean): T[][] {
  const groups: T[][] = [];
  items.forEach((item, index) => {
    if (index === 0 || opens(item, index)) groups.push([item]);
    else groups.at(-1)?.push(item);
  });
  return groups;
}

function toLine(tokens: readonly SpacedToken[]): Line {
  return { tokens, text: tokens.map(({ gap, form }) => (gap === "space" ? ` ${form}` : form)).join("") };
}

/** The longest line that could have been wrapped: one long address says nothing of the width. */
function widthOf(lines: readonly Line[] = []): number {
  return lines.reduce((width, { text }) => (text.includes(" ") ? Math.max(width, text.length) : width), 0);
}

function endsSentence(line: Line): boolean {
  const last = line.tokens.findLast((token) => !isQuote(token) && !isClosing(token));
  return isTerminal(last) || last?.form === ":";
}

/** For each line of a block but the last, whether the next line's first word would not have fitted on it. */
function fullLines(lines: readonly Line[], width: number): boolean[] {
  const full = lines.slice(1).map((next, index) => {
    const needed = (lines[index]?.text.length ?? 0) + 1 + `${next.text} `.indexOf(" ");
    return width >= NARROWEST_WRAP && width <= WIDEST_WRAP && needed > width * RAGGED_EDGE;
  });
  // Among lines of any length, such as a chat's, a few are long by chance.
  const short = lines.filter((line, index) => full[index] === false && !endsSentence(line)).length;
  return full.filter(Boolean).length >= short ? full : [];
}

/** Says, for each line of a block, whether the writer began it on purpose. */
function deliberateBreaks(lines: readonly Line[], width: number, conventions: Conventions) {
  const full = fullLines(lines, width);
  const punctuated = lines.some((line) => line.tokens.some(isTerminal));
  const isProse = punctuated && !isLowerCase(lines[0]?.tokens.find(isWord));
  const recurs = (pattern: RegExp) => lines.filter(({ text }) => pattern.test(text)).length > 1;
  const itemPatterns = [LIST_ITEM, CHAT_TURN].map((pattern) => ({ pattern, recurring: recurs(pattern) }));

  return (next: Line, index: number): boolean => {
    const line = lines[index - 1];
    if (!line) return true;
    if ([line, next].some(({ text }) => MARKDOWN_HEADING.test(text) || STANDS_ALONE.test(text))) return true;
    const wrapped = full[index - 1] ?? false;
    const item = itemPatterns.find(({ pattern }) => pattern.test(next.text));
    if (item && (!wrapped || (item.recurring && (endsSentence(line) || item.pattern.test(line.text))))) return true;

    const lowerCase = isLowerCase(next.tokens.find(isWord));
    if (isDash(next.tokens[0]) && !lowerCase && endsSentence(line)) return true;
    if (wrapped || (isProse && lowerCase)) return false;
    return !isUnfinished(line, next, conventions);
  };
}

/** _…el presidente de_, _…el Sr._ The comma of _Querida Ana,_ ends its line all the same. */
function isUnfinished(line: Line, next: Line, conventions: Conventions): boolean {
  const last = line.tokens.at(-1);
  if (last?.form === ",") return line.text.length >= NARROWEST_WRAP || !isCapitalised(next.tokens.find(isWord));
  if (last?.form === ".") return conventions.titles.has(lookupKey(line.tokens.at(-2)?.form ?? ""));
  return isOpening(last) || conventions.connectives.has(last?.form ?? "");
}

/** Groups tokens into paragraphs, which end at an empty line and at any line break that is no mere wrap. */
export function splitParagraphs(tokens: readonly SpacedToken[], conventions: Conventions): SpacedToken[][] {
  const lines = splitBefore(tokens, ({ gap }) => gap === "line" || gap === "blank").map(toLine);
  const blocks = splitBefore(lines, (line) => line.tokens[0]?.gap === "blank");
  return blocks.flatMap((block, index) => {
    // Two lines do not show a width, so their neighbours' counts too.
    const around = block.length === 2 ? [blocks[index - 1], block, blocks[index + 1]] : [block];
    const opens = deliberateBreaks(block, Math.max(...around.map(widthOf)), conventions);
    return splitBefore(block, opens).map((paragraph) => paragraph.flatMap((line) => line.tokens));
  });
}
