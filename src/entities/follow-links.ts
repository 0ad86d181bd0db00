import { isNounPhrase, isPronoun, type Mention } from "../core/mention.js";
import { MentionSets } from "../core/mention-sets.js";
import type { Chain, Choice, FollowedLink, Link, ResolvedText } from "../core/resolved.js";
import type { AnyLanguage, ParsedText, Word } from "../core/syntax.js";
import { parent } from "../core/tree.js";
import type { Resolution } from "../resolve/resolver.js";
import { joinPhrases } from "./join-phrases.js";
import { namingMention, standaloneName } from "./names.js";

/** Gathers a resolver's links into entities, and follows each pronoun's chain to a noun phrase. */
export function followLinks<Code extends AnyLanguage>(
  parsed: ParsedText<Code>,
  resolution: Resolution,
): ResolvedText<Code> {
  const { language, text, sentences } = parsed;
  const { mentions, links, joins } = resolution;
  const chains = buildChains(entitySets(parsed, resolution).partition(mentions), resolution, language);
  const chainOf = new Map(chains.flatMap((chain) => chain.mentions.map((mention) => [mention, chain] as const)));
  const phraseFor = phraseFinder(links, chainOf);
  const followed = links.map((link): FollowedLink => {
    const antecedent = link.antecedent && phraseFor(link.antecedent);
    const seen = new Set([antecedent]);
    const alternatives = link.alternatives.flatMap((choice): Choice[] => {
      const phrase = phraseFor(choice.antecedent);
      if (!phrase || seen.has(phrase)) return [];
      seen.add(phrase);
      return [{ ...choice, antecedent: phrase }];
    });
    return { ...link, antecedent, alternatives, chain: chainOf.get(link.pronoun) as Chain };
  });
  return { language, text, sentences, links: followed, chains, mentions, joins };
}

function entitySets({ language, text }: ParsedText<AnyLanguage>, { mentions, links, chains }: Resolution): MentionSets {
  const sets = new MentionSets();
  if (!chains) joinPhrases(mentions, language, text, sets);
  for (const chain of chains ?? []) for (const mention of chain) sets.join(mention, chain[0] ?? mention);
  for (const { pronoun, antecedent } of links) if (antecedent) sets.join(pronoun, antecedent);
  return sets;
}

function phraseFinder(links: readonly Link[], chainOf: ReadonlyMap<Mention, Chain>): (from: Mention) => Mention | null {
  const antecedents = new Map(links.map(({ pronoun, antecedent }) => [pronoun, antecedent]));
  const found = new Map<Mention, Mention | null>();
  const firstPhrases = new Map(
    [...new Set(chainOf.values())].map((chain) => [chain, chain.mentions.find(isNounPhrase)]),
  );
  return (from) => {
    const path = new Set<Mention>();
    let reached: Mention | null | undefined = from;
    while (reached && !isNounPhrase(reached) && !found.has(reached) && !path.has(reached)) {
      path.add(reached);
      reached = antecedents.get(reached);
    }
    const direct = reached && (isNounPhrase(reached) ? reached : found.get(reached));
    const phrase = direct ?? firstPhrases.get(chainOf.get(from) as Chain) ?? null;
    for (const pronoun of path) found.set(pronoun, phrase);
    return phrase;
  };
}

function buildChains(sets: readonly Mention[][], { links, given }: Resolution, language: AnyLanguage): Chain[] {
  const setOf = new Map(sets.flatMap((set) => set.map((mention) => [mention, set] as const)));
  const namedApart = new Map(
    links.flatMap(({ pronoun, parts }) => (parts ? [[setOf.get(pronoun), parts] as const] : [])),
  );
  const partsOf = (set: Mention[]) => {
    const members = set.find(({ conjuncts }) => conjuncts)?.conjuncts ?? namedApart.get(set) ?? [];
    return members.flatMap((part) => (setOf.has(part) ? [setOf.get(part)] : []));
  };
  const wanted = sets.filter((set) => set.length > 1 || set.some(isPronoun));
  const kept = new Set([...wanted, ...wanted.flatMap(partsOf)]);
  const listed = sets.filter((set) => kept.has(set));
  const ids = new Map<Mention[] | undefined, number>(listed.map((set, id) => [set, id]));

  const naming = new Map(listed.map((set) => [set, namingMention(set, language)]));
  const owners = new Map<Word | undefined, Mention | undefined>();
  for (const [mention, set] of setOf) {
    if (!isPronoun(mention) || mention.role !== "possessor") continue;
    owners.set(mention.kind === "zero" ? mention.head : parent(mention.sentence, mention.head), naming.get(set));
  }
  return listed.map((set, id) => {
    const best = naming.get(set);
    const owner = best && !best.conjuncts ? owners.get(best.head) : undefined;
    const ownerName = owner && owner !== best ? standaloneName(owner, language) : undefined;
    const parts = [...new Set(partsOf(set).flatMap((part) => (part === set ? [] : (ids.get(part) ?? []))))];
    const own = given?.get(set[0] as Mention);
    const written = best && standaloneName(best, language, ownerName);
    const name =
      (own?.isStated || best?.kind !== "name" || !/\p{Ll}/u.test(written ?? "") ? own?.name : undefined) ??
      written ??
      null;
    return { id, name, mentions: set, ...(parts.length > 1 && { parts }), ...(own && { given: own }) };
  });
}
