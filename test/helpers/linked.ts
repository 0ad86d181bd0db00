import { findMentions } from "../../src/analyse/find-mentions.js";
import { isNounPhrase, isPronoun, type Mention } from "../../src/core/mention.js";
import type { ResolvedText } from "../../src/core/resolved.js";
import type { ParsedText } from "../../src/core/syntax.js";
import { followLinks } from "../../src/entities/follow-links.js";

/** Resolves a parse as told, by the texts of pronouns and phrases: `linked(parsed, { Estaba: "Ana" })`. */
export function linked(
  parsed: ParsedText,
  answers: Record<string, string>,
  confidence: number | null = null,
): ResolvedText {
  const mentions = findMentions(parsed);
  const textOf = ({ start, end }: Mention) => parsed.text.slice(start, end);
  const links = mentions.filter(isPronoun).map((pronoun) => {
    const wanted = answers[textOf(pronoun)];
    const antecedent = mentions.find((mention) => mention.kind !== "zero" && textOf(mention) === wanted) ?? null;
    if (wanted && !antecedent) throw new Error(`"${wanted}" is none of: ${mentions.map(textOf).join(", ")}`);
    return { pronoun, antecedent, confidence, alternatives: [] };
  });
  return followLinks(parsed, { mentions, links });
}

/** Joins all third-person mentions in one entity, and links each pronoun to the last phrase. */
export function oneEntity(parsed: ParsedText): ResolvedText {
  const mentions = findMentions(parsed).filter(({ person }) => person === 3);
  const antecedent = mentions.findLast(isNounPhrase) ?? null;
  const links = mentions.filter(isPronoun).map((pronoun) => ({ pronoun, antecedent, confidence: 1, alternatives: [] }));
  return followLinks(parsed, { mentions, links, chains: [mentions] });
}

/** Makes the last third-person pronoun a group with no phrase of its own, whose parts are the phrases given. */
export function withParts(parsed: ParsedText, members: readonly string[]): ResolvedText {
  const mentions = findMentions(parsed);
  const pronoun = mentions.findLast((mention) => isPronoun(mention) && mention.person === 3) as Mention;
  const parts = members.map((name, id) => ({
    id,
    name,
    mentions: mentions.filter(({ start, end }) => parsed.text.slice(start, end) === name),
  }));
  const chain = { id: parts.length, name: null, mentions: [pronoun], parts: parts.map(({ id }) => id) };
  const link = { pronoun, antecedent: null, confidence: 1, alternatives: [], chain };
  return { ...parsed, links: [link], chains: [...parts, chain] };
}
