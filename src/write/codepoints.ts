import type { Document } from "../core/document.js";
import { firstIndex } from "../core/search.js";
import { withSpans } from "./in-source.js";

/** Converts UTF-16 offsets into `text` to counts of code points, which is how Python indexes a string. */
export function codepointCounter(text: string): (offset: number) => number {
  const pairEnds = Array.from(text.matchAll(/[\u{10000}-\u{10FFFF}]/gu), ({ index }) => index + 2);
  return (offset) => offset - firstIndex(pairEnds, (end) => end > offset);
}

/** The document with every `start` and `end` counted in code points. */
export function toCodepoints(document: Document): Document {
  if (document.offsets === "codepoints") return document;
  const count = codepointCounter(document.text);
  const counted = withSpans(document, ({ start, end }) => ({ start: count(start), end: count(end) }));
  return { ...counted, offsets: "codepoints" };
}
