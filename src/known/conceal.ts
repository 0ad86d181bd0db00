import type { Given } from "../core/known.js";
import { isNounPhrase, type Mention } from "../core/mention.js";
import type { Link } from "../core/resolved.js";
import { firstIndex } from "../core/search.js";
import type { Resolution } from "../resolve/resolver.js";
import { SEXES } from "./cast.js";

/** Takes out the mentions that are not the text's. Their entities keep what `givenBy` says of them. */
export function conceal(
  { mentions, links, chains = [], joins }: Resolution,
  isHidden: (mention: Mention) => boolean,
  givenBy: (hidden: readonly Mention[]) => Given | undefined,
): Resolution {
  const entities = chains.map((chain) => {
    const shown = chain.filter((mention) => !isHidden(mention));
    return { chain, shown, phrases: shown.filter(isNounPhrase), given: givenBy(chain.filter(isHidden)) };
  });
  const entityOf = new Map(entities.flatMap((entity) => entity.chain.map((mention) => [mention, entity] as const)));

  /** For a hidden mention, its entity's last phrase before the pronoun, or else its first. */
  function shownFor(mention: Mention, pronoun: Mention): Mention | undefined {
    if (!isHidden(mention)) return mention;
    const phrases = entityOf.get(mention)?.phrases ?? [];
    return phrases[Math.max(0, firstIndex(phrases, ({ head }) => head.start >= pronoun.start) - 1)];
  }

  function concealed({ parts, explanation, ...link }: Link): Link {
    const { pronoun, antecedent, alternatives } = link;
    const members = parts?.map((part) => shownFor(part, pronoun) ?? entityOf.get(part)?.shown[0]);
    const english = entityOf.get(pronoun)?.given?.english;
    return {
      ...link,
      antecedent: (antecedent && shownFor(antecedent, pronoun)) ?? null,
      alternatives: alternatives.flatMap((choice) => {
        const shown = shownFor(choice.antecedent, pronoun);
        return shown ? [{ ...choice, antecedent: shown }] : [];
      }),
      ...(members?.every((member) => member !== undefined) && { parts: members }),
      ...(english && english !== "they" && { referent: { isPerson: english !== "it", sex: SEXES[english] ?? null } }),
      ...(explanation && {
        explanation:
          explanation.resolver === "neural"
            ? { ...explanation, candidates: explanation.candidates.filter(({ start }) => start >= 0) }
            : explanation,
      }),
    };
  }

  return {
    mentions: mentions.filter((mention) => !isHidden(mention)),
    links: links.filter(({ pronoun }) => !isHidden(pronoun)).map(concealed),
    chains: entities.map(({ shown }) => shown),
    joins,
    given: new Map(entities.flatMap(({ shown: [first], given }) => (first && given ? [[first, given] as const] : []))),
  };
}
