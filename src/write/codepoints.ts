import type { Document } from "../core/document.js";
import { type Known, withPlaces } from "../core/known.js";
import { firstIndex } from "../core/search.js";
import type { Span } from "../core/syntax.js";
import { withSpans } from "./in-source.js";

const PAIR = /[\u{10000}-\u{10FFFF}]/gu;

/** Converts UTF-16 offsets into `text` to counts of code points, which is how Python indexes a string. */
export function codepointCounter(text: string): (offset: number) => number {
  const pairEnds = Array.from(text.matchAll(PAIR), ({ index }) => index + 2);
  return (offset) => offset - firstIndex(pairEnds, (end) => end > offset);
}

/** The reverse, for a span. One past the end stays past it. */
export function fromCodepoints(text: string): (span: Span) => Span {
  const pairs = Array.from(text.matchAll(PAIR), ({ index }, before) => index - before);
  const offset = (count: number) => count + firstIndex(pairs, (pair) => pair >= count);
  return ({ start, end }) => ({ start: offset(start), end: offset(end) });
}

export const knownFromCodepoints = (text: string, known: Known | undefined) =>
  known && withPlaces(known, fromCodepoints(text));

/** The document with every `start` and `end` counted in code points. */
export function toCodepoints(document: Document): Document {
  if (document.offsets === "codepoints") return document;
  const count = codepointCounter(document.text);
  const counted = withSpans(document, ({ start, end }) => ({ start: count(start), end: count(end) }));
  return { ...counted, offsets: "codepoints" };
}
