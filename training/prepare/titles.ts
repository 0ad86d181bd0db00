import type { Span } from "../../src/core/syntax.js";
import type { LabelledDocument } from "../../src/read/labelled.js";

const PLAIN_NAME = /^\p{Lu}\p{Ll}+( \p{L}+)*$/u;
const LEAST_PRONOUNS = 3;
/** Of those that end with their first sentence, where the title is most easily taken for the subject. */
const BRIEF_SHARE = 0.5;

/**
 * The document under a title that names its main character, starting, if it can, at a sentence that speaks of her by
 * a pronoun. So do chunks of articles, and a user's `topic` is read as such a title. Undefined if it has no such name.
 */
export function titled(document: LabelledDocument, random: () => number): LabelledDocument | undefined {
  const { text, mentions, zeros } = document;
  const pronounsOf = (entity: string | null) =>
    zeros.filter((zero) => zero.entity === entity && zero.person === 3 && !zero.formal);
  const [name] = mentions
    .filter(
      (mention) => !mention.pronoun && PLAIN_NAME.test(mention.text) && !text.includes(mention.text.toLowerCase()),
    )
    .sort((a, b) => pronounsOf(b.entity).length - pronounsOf(a.entity).length);
  const pronouns = name ? pronounsOf(name.entity) : [];
  if (!name || pronouns.length < LEAST_PRONOUNS) return undefined;

  const opening = pronouns[Math.floor(random() ** 2 * pronouns.length)] as Span;
  const stop = [...text.slice(0, opening.start).matchAll(/\p{Ll}{3}[.?!]\s+(?=\p{Lu})|\n\n/gu)].at(-1);
  const from = stop ? stop.index + stop[0].length : 0;
  const ending = random() < BRIEF_SHARE ? /[.?!]\s/.exec(text.slice(opening.end)) : null;
  const to = ending ? opening.end + ending.index + 1 : text.length;
  const title = `${name.text}\n\n`;
  const moved = <T extends Span>(labels: readonly T[]) =>
    labels
      .filter(({ start, end }) => start >= from && end <= to)
      .map((label) => ({ ...label, start: label.start - from + title.length, end: label.end - from + title.length }));
  const heading = { ...name, start: 0, end: name.text.length };
  return {
    ...document,
    text: title + text.slice(from, to),
    mentions: [heading, ...moved(mentions)],
    zeros: moved(zeros),
  };
}
