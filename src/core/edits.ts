import type { Span, Word } from "./syntax.js";

/** Puts `replacement` in place of the text from `start` to `end`; an insertion where the two are equal. */
export interface Splice extends Span {
  readonly replacement: string;
}

export const insertAt = (offset: number, replacement: string): Splice => ({ start: offset, end: offset, replacement });
export const insertBefore = ({ token }: Word, phrase: string) => insertAt(token.start, `${phrase} `);
export const insertAfter = ({ token }: Word, phrase: string) => insertAt(token.end, ` ${phrase}`);

/** Puts `replacement` in place of the written words from `first` to `last`. */
export function replaceWords(first: Word, last: Word, replacement: string): Splice {
  return { start: first.token.start, end: last.token.end, replacement };
}

/** An insertion comes before a replacement that starts at the same place. */
export const inTextOrder = (a: Span, b: Span) => a.start - b.start || a.end - b.end;

/** `splices` are in text order and do not overlap. With `within`, gives only that part of the text. */
export function applySplices(text: string, splices: readonly Splice[], within?: Span): string {
  const { start: from, end: to } = within ?? { start: 0, end: text.length };
  const parts = splices.map(
    ({ start, replacement }, at) => text.slice(splices[at - 1]?.end ?? from, start) + replacement,
  );
  return parts.join("") + text.slice(splices.at(-1)?.end ?? from, to);
}
