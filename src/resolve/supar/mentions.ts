import { groupMention, pronounMention } from "../../core/make-mention.js";
import type { Mention, Role } from "../../core/mention.js";
import type { Span } from "../../core/syntax.js";
import type { Chunk, Nominal } from "./parser/chunk.js";
import type { Tags } from "./parser/tags.js";

export function spanOf(tags: Tags, { from, to }: Pick<Chunk, "from" | "to">): Span {
  return { start: tags.word(from).start, end: tags.word(to - 1).end };
}

export function phraseMention(tags: Tags, chunk: Nominal, role: Role, conjuncts: readonly Mention[]): Mention {
  const { sentence } = tags;
  const { person, number, gender } = chunk;
  if (chunk.type === "coordination") return groupMention(conjuncts as [Mention, ...Mention[]], number);
  const { head } = chunk;
  if (chunk.type === "pronoun") return pronounMention(sentence, head, role, chunk);
  // Half of _del_ is no start for a phrase.
  const first = tags.word(chunk.from);
  const from = first.start > first.token.start && first !== head ? chunk.from + 1 : chunk.from;
  const { start, end } = spanOf(tags, { from, to: pastClosingQuote(tags, chunk) });
  const headSpan = { start: head.start, end: (chunk.name.at(-1) ?? head).end };
  const kind = chunk.name.length > 0 ? "name" : "nominal";
  return { kind, role, sentence, head, start, end, headSpan, person, number, gender };
}

/** _El autor de «Rayuela»_ keeps both its marks. */
function pastClosingQuote(tags: Tags, { from, to }: Chunk): number {
  if (!tags.isQuote(to)) return to;
  let open = false;
  for (let at = from; at < to; at++) open = open !== tags.isQuote(at);
  return open ? to + 1 : to;
}
