import { type Mention, nameTypeOf } from "../core/mention.js";
import type { MentionSets } from "../core/mention-sets.js";
import type { Language, Word } from "../core/syntax.js";
import { parent, relation } from "../core/tree.js";
import { lowerCase } from "../languages/letters.js";
import { nameKey } from "./names.js";

/** The noun that a relative pronoun's clause describes. */
export function relativeClauseHead({ sentence, head }: Mention): Word | undefined {
  for (let word = parent(sentence, head); word; word = parent(sentence, word)) {
    if (relation(word) === "acl") return parent(sentence, word);
  }
  return undefined;
}

/** Joins what corefers on its face: equal names, a part of a name, repeated phrases, appositions and relatives. */
export function joinPhrases(mentions: readonly Mention[], language: Language, text: string, sets: MentionSets): void {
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
    const [own, ...shorter] = keys(mention, language, text);
    const earlier = own === undefined ? undefined : latest.get(own);
    if (earlier) sets.join(mention, earlier);
    for (const key of own === undefined ? [] : [own, ...shorter]) latest.set(key, mention);
  }
}

/** The key to look the mention up by, then those under which later, shorter mentions find it. */
function keys(mention: Mention, language: Language, text: string): string[] {
  if (mention.kind === "name") {
    const words = nameKey(mention, language);
    const isPerson = (nameTypeOf(mention) ?? "person") === "person";
    return [words.join(" "), ...(isPerson && words.length > 1 ? [words[0] ?? "", words.at(-1) ?? ""] : [])];
  }
  const phrase = lowerCase(text.slice(mention.start, mention.end), language).normalize().replace(/\s+/g, " ");
  if (language === "es") return /^(el?|l|la|los|las) /.test(phrase) ? [`the ${phrase.replace(/^e?l /, "")}`] : [];
  // Turkish has no article to tell a new thing from an old one, so only an unmodified argument counts.
  const isBare = mention.start === mention.head.start && !mention.conjuncts && !mention.head.feats["Person[psor]"];
  return isBare && mention.role !== "possessor" ? [`the ${mention.head.lemma} ${mention.number}`] : [];
}
