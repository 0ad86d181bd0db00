import { findMentions } from "../../src/analyse/find-mentions.js";
import { isPronoun, type Mention } from "../../src/core/mention.js";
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
