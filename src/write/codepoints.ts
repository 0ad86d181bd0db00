import type { Document } from "../core/document.js";

/** Converts UTF-16 offsets into `text` to counts of code points, which is how Python indexes a string. */
export function codepointCounter(text: string): (offset: number) => number {
  const pairEnds = Array.from(text.matchAll(/[\u{10000}-\u{10FFFF}]/gu), ({ index }) => index + 2);
  return (offset) => {
    let [low, high] = [0, pairEnds.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((pairEnds[middle] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return offset - low;
  };
}

/** The document with every `start` and `end` counted in code points. The user's own `meta` is left alone. */
export function toCodepoints(document: Document): Document {
  if (document.offsets === "codepoints") return document;
  const count = codepointCounter(document.text);
  const convert = (value: unknown, key?: string): unknown => {
    if (typeof value === "number") return key === "start" || key === "end" ? count(value) : value;
    if (Array.isArray(value)) return value.map((item) => convert(item));
    if (value === null || typeof value !== "object") return value;
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, convert(item, name)]));
  };
  const { sentences, pronouns, entities } = document;
  return { ...document, ...(convert({ sentences, pronouns, entities }) as Partial<Document>), offsets: "codepoints" };
}
