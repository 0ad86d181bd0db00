import type { Document } from "../core/document.js";
import type { Phrase, Span } from "../core/syntax.js";
import type { Prose } from "../read/prose/prose.js";

/** The document with `change` applied to everything in it that has a `start` and an `end`, but the user's `meta`. */
export function withSpans(document: Document, change: (span: Span) => Span): Document {
  const convert = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(convert);
    if (value === null || typeof value !== "object") return value;
    // By assignment: `fromEntries` and spreading make objects several times the size, which tells on a novel.
    const copy: Record<string, unknown> = {};
    for (const name in value) copy[name] = convert(value[name as keyof object]);
    const isSpan = typeof copy.start === "number" && typeof copy.end === "number";
    return isSpan ? Object.assign(copy, change(value as Span)) : copy;
  };
  const { meta, ...own } = document;
  return { ...document, ...(convert(own) as Document) };
}

/** A document of the prose, as one of its source. */
export function inSource(document: Document, { source, text, map }: Prose): Document {
  if (source === text) return document;
  return withSpans({ ...document, text: source }, (span: Span & Partial<Phrase>) => {
    const { start, end } = map.toSource(span);
    if (span.text === undefined) return { start, end };
    const written = source.slice(start, end);
    return { start, end, text: written, ...(written !== span.text && { prose: span.text }) };
  });
}
