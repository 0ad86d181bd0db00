import { isClosing, isLowerCase, isQuote, isTerminal, isWord } from "./shapes.js";
import type { SpacedToken } from "./tokenize.js";

const WIDEST_WRAP = 160;
/** In a text where no line is seen to break mid-sentence, shorter lines are headings or messages. */
const NARROWEST_UNPROVEN_WRAP = 60;
/** Lines copied from proportional type fall a little short of the longest. */
const RAGGED_EDGE = 0.85;
const SENTENCE_END = /(?:\p{Ll}{3}|[^\p{L}\d])[.!?] /u;

export interface Line {
  readonly tokens: readonly SpacedToken[];
  /** Its tokens with single spaces between them. */
  readonly text: string;
}

/** The lines between two empty lines. */
export type Block = readonly Line[];

export function splitBefore<T>(items: readonly T[], opens: (item: T, index: number) => boolean): T[][] {
  const groups: T[][] = [];
  items.forEach((item, index) => {
    if (index === 0 || opens(item, index)) groups.push([item]);
    else groups.at(-1)?.push(item);
  });
  return groups;
}

export function splitBlocks(tokens: readonly SpacedToken[]): Block[] {
  const lines = splitBefore(tokens, ({ gap }) => gap === "line" || gap === "blank").map((tokens) => ({
    tokens,
    text: tokens.map(({ gap, form }) => (gap === "space" ? ` ${form}` : form)).join(""),
  }));
  return splitBefore(lines, (line) => line.tokens[0]?.gap === "blank");
}

export const lastMark = (line: Line) => line.tokens.findLast((token) => !isQuote(token) && !isClosing(token));
export const endsSentence = (line: Line) => isTerminal(lastMark(line)) || lastMark(line)?.form === ":";
export const startsInLowerCase = (line: Line | undefined) => isLowerCase(line?.tokens.find(isWord));

/** Whether the writer uses capitals and stops, so that a line in lower case must continue the one before. */
export function isProse(block: Block): boolean {
  return !startsInLowerCase(block[0]) && block.some((line) => line.tokens.some(isTerminal));
}

/** The longest line that could have been wrapped: one long address says nothing of the width. */
function widthOf(lines: readonly Line[]): number {
  return lines.reduce((width, { text }) => (text.includes(" ") ? Math.max(width, text.length) : width), 0);
}

/** The usual length of the lines that are plainly broken in mid-sentence, if any is. */
function provenWidth(blocks: readonly Block[]): number | undefined {
  // A line that holds the end of one sentence and the start of another is no heading.
  const isBroken = (line: Line, next: Line | undefined) =>
    next && !endsSentence(line) && (isLowerCase(next.tokens[0]) || SENTENCE_END.test(line.text));
  const broken = blocks.filter(isProse).flatMap((block) => block.filter((line, at) => isBroken(line, block[at + 1])));
  return broken.map(({ text }) => text.length).sort((a, b) => a - b)[broken.length >> 1];
}

/** The lines that end only because the next word would not have fitted. */
export function wrappedLines(blocks: readonly Block[]): ReadonlySet<Line> {
  const proven = provenWidth(blocks);
  const usualWidth = proven ?? widthOf(blocks.flat());
  const wrapped = blocks.flatMap((block) => {
    const width = Math.max(widthOf(block), usualWidth);
    if (width > WIDEST_WRAP || (proven === undefined && width < NARROWEST_UNPROVEN_WRAP)) return [];
    const isFull = (line: Line, at: number) =>
      line.text.length + 1 + `${block[at + 1]?.text} `.indexOf(" ") > width * RAGGED_EDGE;
    const full = block.slice(0, -1).filter(isFull);
    const short = block.slice(0, -1).filter((line, at) => !isFull(line, at));
    // Among lines of any length, such as a chat's or one sentence a line, a few are long by chance.
    const evidenceFor = proven === undefined ? full.filter((line) => !endsSentence(line)) : full;
    const evidenceAgainst = short.filter((line) => proven === undefined || !endsSentence(line));
    return evidenceFor.length > evidenceAgainst.length ? full : [];
  });
  return new Set(wrapped);
}
