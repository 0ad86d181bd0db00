import { type Mention, nameTypeOf } from "../../core/mention.js";
import { MentionSets } from "../../core/mention-sets.js";
import { isSameName } from "../../languages/names.js";
import type { Profile } from "./profile.js";
import type { Referents } from "./referents.js";

/** An entity's share of a mention's referents, and the one of its mentions that has most of it. */
export interface Share {
  readonly likeliest: Profile;
  probability: number;
}

/** The entities among `referents`, likeliest first. */
export function shares(referents: Referents, sets: MentionSets, counts: (end: Profile) => boolean): Share[] {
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
export function joinNounPhrases(all: readonly Profile[], referents: readonly Referents[]): MentionSets {
  const sets = new MentionSets();
  const bearers = new Map<string, Profile>();
  const fullNames = new Map<Mention, readonly string[]>();
  for (const phrase of all.filter(({ isPhrase }) => isPhrase)) {
    const { mention, name, key } = phrase;
    const isPerson = mention.kind === "name" && nameTypeOf(mention) === "person";
    const fits = ({ mention: other }: Profile) => {
      const known = isPerson && mention.head.deprel !== "appos" ? fullNames.get(sets.find(other)) : undefined;
      return !known || isSameName(name, known) || known.at(-1) === name.at(-1);
    };
    const own = referents[phrase.index] as Referents;
    const [best] = shares(own, sets, (end) => end.isPhrase && end.index < phrase.index && fits(end));
    const likely = best && best.probability > (own.get(phrase) ?? 0) ? best.likeliest : undefined;
    const antecedent = (mention.kind === "name" ? bearers.get(key) : undefined) ?? likely;
    if (antecedent) sets.join(mention, antecedent.mention);
    if (!isPerson) continue;
    bearers.set(key, phrase);
    const entity = sets.find(mention);
    if (name.length > (fullNames.get(entity)?.length ?? 0)) fullNames.set(entity, name);
  }
  return sets;
}
