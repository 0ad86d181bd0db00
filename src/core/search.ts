/** The index of the first item that passes `test`, or the length. Every item after that one must pass too. */
export function firstIndex<T>(items: readonly T[], test: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(items[middle] as T)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The one that holds this offset, of spans that are in order and do not overlap. */
export function spanAt<S extends { start: number; end: number }>(spans: readonly S[], offset: number): S | undefined {
  const span = spans[firstIndex(spans, ({ end }) => end > offset)];
  return span && span.start <= offset ? span : undefined;
}
