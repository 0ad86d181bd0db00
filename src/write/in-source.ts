import type { Document } from "../core/document.js";
import type { Phrase, Span } from "../core/syntax.js";
import type { Prose } from "../read/prose/prose.js";

/** The document with `change` applied to everything in it that has a `start` and an `end`, but the user's `meta`. */
export function withSpans(document: Document, change: (span: Span) => Span): Document {
  const convert = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(convert);
    if (value === null || typeof value !== "object") return value;
    const copy = Object.fromEntries(Object.entries(value).map(([name, item]) => [name, convert(item)]));
    return typeof copy.start === "number" && typeof copy.end === "number"
      ? { ...copy, ...change(value as Span) }
      : copy;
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
