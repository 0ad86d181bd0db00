import { relativeClauseHead } from "../core/binding.js";
import type { Mention } from "../core/mention.js";
import type { MentionSets } from "../core/mention-sets.js";
import type { AnyLanguage, Word } from "../core/syntax.js";
import { parent } from "../core/tree.js";
import { lowerCase } from "../languages/letters.js";
import { NameKeys } from "../languages/names.js";
import { anyPackFor } from "../languages/registry.js";

/** Joins what corefers on its face: equal names, a part of a name, repeated phrases, appositions and relatives. */
export function joinPhrases(
  mentions: readonly Mention[],
  language: AnyLanguage,
  text: string,
  sets: MentionSets,
): void {
  const names = new NameKeys(language);
  const keyOf = (mention: Mention) => {
    if (mention.kind === "name") return names.of(mention);
    const phrase = lowerCase(text.slice(mention.start, mention.end), language).normalize().replace(/\s+/g, " ");
    const repeated = anyPackFor(language).naming.repetitionKey(mention, phrase);
    return repeated && `the ${repeated}`;
  };
  const latest = new Map<string, Mention>();
  const byHead = new Map(mentions.flatMap((m) => (m.kind === "zero" || m.conjuncts ? [] : [[m.head, m] as const])));
  const joinTo = (mention: Mention, word: Word | undefined) => {
    const described = word && byHead.get(word);
    if (described) sets.join(mention, described);
  };
  for (const mention of mentions) {
    if (mention.kind === "relative") joinTo(mention, relativeClauseHead(mention));
    if (mention.kind !== "name" && mention.kind !== "nominal") continue;
    if (mention.head.deprel === "appos" && !mention.conjuncts) joinTo(mention, parent(mention.sentence, mention.head));
    const key = keyOf(mention);
    if (key === undefined) continue;
    sets.join(mention, latest.get(key) ?? mention);
    latest.set(key, mention);
  }
}
