import { isNounPhrase } from "../../core/mention.js";
import type { Chain, FollowedLink, ResolvedText } from "../../core/resolved.js";
import { firstIndex } from "../../core/search.js";
import type { Span } from "../../core/syntax.js";

/** A passage that will be read alone. */
export interface Chunk extends Span {
  readonly links: readonly FollowedLink[];
  /** For each entity, where the first sentence of the chunk that names it starts. */
  readonly named: Map<Chain, number>;
}

export const holds = (outer: Span, inner: Span) => outer.start <= inner.start && inner.end <= outer.end;

/** The items that lie within a span, from a list in the order of their starts. */
export function within<T>(items: readonly T[], spanOf: (item: T) => Span, span: Span): T[] {
  const low = firstIndex(items, (item) => spanOf(item).start >= span.start);
  let high = low;
  while (high < items.length && spanOf(items[high] as T).start < span.end) high++;
  return items.slice(low, high).filter((item) => holds(span, spanOf(item)));
}

export function readChunks({ links, chains }: ResolvedText, spans: readonly Span[]): Chunk[] {
  const pronouns = links.toSorted((a, b) => a.pronoun.start - b.pronoun.start);
  const phrases = chains
    .flatMap((chain) => chain.mentions.filter(isNounPhrase).map((mention) => ({ chain, mention })))
    .sort((a, b) => a.mention.headSpan.start - b.mention.headSpan.start);
  return spans.map(({ start, end }) => {
    const own = within(phrases, ({ mention }) => mention.headSpan, { start, end });
    const named = new Map(own.reverse().map(({ chain, mention }) => [chain, mention.sentence.start]));
    return { start, end, links: within(pronouns, ({ pronoun }) => pronoun, { start, end }), named };
  });
}

/** Whether a reader of the chunk alone would not have met the pronoun's entity. */
export function pointsOutside({ pronoun, antecedent, chain }: FollowedLink, chunk: Chunk): boolean {
  if (antecedent && holds(chunk, antecedent.headSpan)) return false;
  return (chunk.named.get(chain) ?? Number.POSITIVE_INFINITY) > pronoun.sentence.start;
}
