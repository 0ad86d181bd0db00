import type { Span } from "../core/syntax.js";

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** Finds the items that overlap a span, in time proportional to its length. For short spans: words and names. */
export class SpanIndex<T> {
  private readonly byOffset = new Map<number, T[]>();

  constructor(items: readonly T[], spanOf: (item: T) => Span) {
    for (const item of items) {
      const { start, end } = spanOf(item);
      for (let offset = start; offset < end; offset++) {
        this.byOffset.set(offset, [...(this.byOffset.get(offset) ?? []), item]);
      }
    }
  }

  /** From left to right. */
  overlapping({ start, end }: Span): T[] {
    const found = new Set<T>();
    for (let offset = start; offset < end; offset++) {
      for (const item of this.byOffset.get(offset) ?? []) found.add(item);
    }
    return [...found];
  }
}
