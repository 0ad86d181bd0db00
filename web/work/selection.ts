import type { Span } from "../../src/core/syntax.js";

const WORD = /[\p{L}\p{M}\p{N}]+(?:['’][\p{L}\p{M}]+)?/gu;
const LONGEST_WORD = 100;

/** The whole words at a span of the text as the DOM has it, where CRLF is one character. */
export function selectedWords(text: string, selected: Span): Span | undefined {
  const inText = (shown: number) => {
    let offset = shown;
    for (const { index } of text.matchAll(/\r\n/g)) if (index < offset) offset++;
    return offset;
  };
  const [start, end] = [inText(selected.start), inText(selected.end)];
  const from = Math.max(0, start - LONGEST_WORD);
  const words = [...text.slice(from, end + LONGEST_WORD).matchAll(WORD)]
    .map(({ 0: word, index }) => ({ start: from + index, end: from + index + word.length }))
    .filter((word) =>
      start === end ? word.start <= start && start <= word.end : word.start < end && start < word.end,
    );
  const [first, last] = [words[0], words.at(-1)];
  return first && last && { start: first.start, end: last.end };
}
