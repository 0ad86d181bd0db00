// Corrections of one pronoun or phrase.
import type { Known, KnownLink, Target } from "../../src/core/known.js";
import { isNounPhrase, type Mention, type Person } from "../../src/core/mention.js";
import { writtenSpan } from "../../src/core/phrase.js";
import type { Chain } from "../../src/core/resolved.js";
import type { Span } from "../../src/core/syntax.js";
import { packFor } from "../../src/languages/registry.js";
import type { Reading } from "../../src/reading.js";
import { tidy, withTargets } from "./facts.js";
import { anchorOf, hasOwnPlace, isSameSpan, linkOn, overlap, placeOf, targetOf, wordsAt } from "./places.js";

/** An entity of the result by its id, words of the prose, a name, or nobody. */
export type Who = { readonly entity: number } | { readonly words: Span } | { readonly name: string } | null;

/** Facts from a file may leave out the role, or give the whole of _verlo_ for its _lo_. */
function isOn(reading: Reading, pronoun: Mention, link: KnownLink): boolean {
  if (link.role !== undefined && link.role !== pronoun.role) return false;
  if (isSameSpan(link, placeOf(reading, pronoun))) return true;
  const { token } = pronoun.head;
  const isOthers = reading.resolved.links.some((other) => isSameSpan(other.pronoun, token));
  return !isOthers && isSameSpan(link, placeOf(reading, token));
}

export function resetPronoun(reading: Reading, known: Known, pronoun: Mention): Known {
  return tidy({ ...known, links: known.links?.filter((link) => !isOn(reading, pronoun, link)) });
}

/** Adds to what is known of a pronoun. */
function describe(reading: Reading, known: Known, pronoun: Mention, facts: Partial<KnownLink>): Known {
  const earlier = known.links?.find((link) => isOn(reading, pronoun, link));
  return withLink(resetPronoun(reading, known, pronoun), { ...earlier, ...linkOn(reading, pronoun), ...facts });
}

const withLink = (known: Known, link: KnownLink) => tidy({ ...known, links: [...(known.links ?? []), link] });

export function linkPronoun(reading: Reading, known: Known, pronoun: Mention, who: Who): Known {
  const stays = who && "entity" in who && chainOf(reading, who.entity).mentions.includes(pronoun);
  // A pronoun that stood for a character cannot also be linked to another.
  const entities = known.entities?.map((entity) => ({
    ...entity,
    mentions: entity.mentions?.filter((place) => stays || !standsFor(reading, place, pronoun)),
  }));
  return describe(reading, { ...known, entities }, pronoun, { entity: entityOf(reading, who, pronoun) });
}

const standsFor = (reading: Reading, target: Target, pronoun: Mention) =>
  typeof target !== "string" && hasOwnPlace(pronoun) && isSameSpan(target, placeOf(reading, pronoun));

function entityOf(reading: Reading, who: Who, pronoun: Mention): KnownLink["entity"] {
  if (who === null) return null;
  if ("name" in who) return who.name;
  if ("words" in who) return placeOf(reading, wordsAt(reading, who.words));
  return targetOf(reading, chainOf(reading, who.entity), pronoun);
}

export const chainOf = ({ resolved }: Reading, id: number) => resolved.chains[id] as Chain;

/** Makes a pronoun the speaker, the person addressed, or neither. */
export function setPerson(reading: Reading, known: Known, pronoun: Mention, person: Person): Known {
  const formal =
    person === 2 && pronoun.person === 3 && Boolean(packFor(reading.resolved.language).agreement.formalAddress);
  const entity = person === 3 ? undefined : ((person === 1 ? known.speaker : known.addressee) ?? null);
  return describe(reading, known, pronoun, { person: formal ? 3 : person, formal, entity });
}

export function strikePronoun(reading: Reading, known: Known, pronoun: Mention): Known {
  const others = withTargets(resetPronoun(reading, known, pronoun), (target) =>
    standsFor(reading, target, pronoun) ? undefined : target,
  );
  return withLink(others, { ...linkOn(reading, pronoun), pronoun: false });
}

export function addPronoun(reading: Reading, known: Known, words: Span): Known {
  const place = placeOf(reading, wordsAt(reading, words));
  const links = known.links?.filter((link) => !(link.pronoun === false && overlap(link, place)));
  if (links?.length !== known.links?.length) return tidy({ ...known, links });
  return withLink(withoutLinkAt(known, place), { ...place, pronoun: true });
}

/** Takes one noun phrase out of its entity. */
export function detachPhrase(reading: Reading, known: Known, words: Span): Known {
  const span = wordsAt(reading, words);
  const place = placeOf(reading, span);
  if (reading.resolved.links.some(({ pronoun }) => isSameSpan(pronoun, span))) {
    throw new Error(`“${place.text}” also carries a pronoun, so it cannot be set apart. Correct its pronouns instead.`);
  }
  // A character that was known by this phrase is known by another from now on.
  const isIt = (mention: Mention) => isNounPhrase(mention) && !mention.conjuncts && overlap(mention.headSpan, span);
  const chain = reading.resolved.chains.find(({ mentions }) =>
    mentions.some((one) => isIt(one) && one.start <= span.start),
  );
  const phrase = chain?.mentions.find(isIt);
  const own = phrase && placeOf(reading, writtenSpan(phrase));
  const other = chain && anchorOf(reading, { ...chain, mentions: chain.mentions.filter((one) => one !== phrase) });
  const entities = known.entities?.map((entity) => ({
    ...entity,
    mentions: entity.mentions?.flatMap((anchor) => (own && isSameSpan(anchor, own) ? (other ?? []) : anchor)),
  }));
  return withLink(withoutLinkAt({ ...known, entities }, place), { ...place, entity: null });
}

const withoutLinkAt = (known: Known, place: Span): Known => ({
  ...known,
  links: known.links?.filter((link) => !isSameSpan(link, place)),
});
