import type { Span } from "../document/syntax.js";

/** Puts `replacement` in place of the text from `start` to `end`; an insertion where the two are equal. */
export interface Splice extends Span {
  readonly replacement: string;
}

/** `splices` are in text order and do not overlap. */
export function applySplices(text: string, splices: readonly Splice[]): string {
  const parts = splices.map(({ start, replacement }, at) => text.slice(splices[at - 1]?.end ?? 0, start) + replacement);
  return parts.join("") + text.slice(splices.at(-1)?.end ?? 0);
}
