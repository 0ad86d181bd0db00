import { type Mention, nameTypeOf } from "../../core/mention.js";
import { MentionSets } from "../../core/mention-sets.js";
import type { Language } from "../../core/syntax.js";
import { isSameName, nameKey } from "../../languages/names.js";
import type { Pointer } from "./pointers.js";
import type { Referents, Routes } from "./referents.js";

/** An entity's share of a mention's referents, and the one of its mentions that has most of it. */
export interface Share {
  readonly likeliest: Pointer;
  probability: number;
}

/** The entities among `referents`, likeliest first. */
export function shares(referents: Referents, sets: MentionSets, counts: (end: Pointer) => boolean): Share[] {
  const byEntity = new Map<Mention, Share>();
  for (const [end, probability] of referents) {
    if (!counts(end)) continue;
    const entity = sets.find(end.mention);
    const share = byEntity.get(entity);
    if (share) share.probability += probability;
    else byEntity.set(entity, { likeliest: end, probability });
  }
  return [...byEntity.values()].sort((a, b) => b.probability - a.probability);
}

/**
 * Joins noun phrases, left to right. A person's name stays with one entity and an entity with one name, or a single
 * wrong link would merge two characters for the rest of a book.
 */
export function joinNounPhrases(pointers: readonly Pointer[], routes: Routes, language: Language) {
  const sets = new MentionSets();
  const joins = new Map<Mention, number>();
  const bearers = new Map<string, Pointer>();
  const fullNames = new Map<Mention, readonly string[]>();
  for (const [index, phrase] of pointers.entries()) {
    if (!phrase.isPhrase) continue;
    const { mention } = phrase;
    if (phrase.pinned) {
      for (const { target } of phrase.options) sets.join(mention, (pointers[target] as Pointer).mention);
      continue;
    }
    const name = mention.kind === "name" ? nameKey(mention, language) : [];
    const isPerson = mention.kind === "name" && nameTypeOf(mention) === "person";
    const fits = ({ mention: other }: Pointer) => {
      const known = isPerson && mention.head.deprel !== "appos" ? fullNames.get(sets.find(other)) : undefined;
      return !known || isSameName(name, known) || known.at(-1) === name.at(-1);
    };
    const [best] = shares(routes.of(index), sets, (end) => end !== phrase && fits(end));
    const likely = best && best.probability > phrase.none ? best.likeliest : undefined;
    const antecedent = bearers.get(name.join(" ")) ?? likely;
    if (antecedent) sets.join(mention, antecedent.mention);
    if (best && antecedent === best.likeliest) joins.set(mention, best.probability);
    if (!isPerson) continue;
    bearers.set(name.join(" "), phrase);
    const entity = sets.find(mention);
    if (name.length > (fullNames.get(entity)?.length ?? 0)) fullNames.set(entity, name);
  }
  return { sets, joins };
}
