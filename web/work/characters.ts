// Corrections of a whole entity.
import type { Known, KnownEntity } from "../../src/core/known.js";
import { isNounPhrase, isPronoun } from "../../src/core/mention.js";
import { writtenSpan } from "../../src/core/phrase.js";
import type { Chain } from "../../src/core/resolved.js";
import { wordsOf } from "../../src/known/cast.js";
import type { Reading } from "../../src/reading.js";
import { ROLES, tidy, withTargets } from "./facts.js";
import { linkPronoun } from "./links.js";
import { anchorOf, isSameSpan, placeOf } from "./places.js";

const keyOf = (name: string) => wordsOf(name).join(" ");
const namesOf = ({ name, aliases = [] }: KnownEntity) => (name === undefined ? aliases : [name, ...aliases]);

const entryCalled = ({ entities = [] }: Known, name: string) =>
  entities.find((entity) => namesOf(entity).some((own) => keyOf(own) === keyOf(name)));

/** The entity's entry in the facts, or else a new one that means it, if any can. */
function entryOf(reading: Reading, known: Known, chain: Chain): KnownEntity | undefined {
  const name = chain.given?.name;
  if (name !== undefined) {
    const anchor = chain.given?.isStated ? undefined : anchorOf(reading, chain);
    return (
      entryCalled(known, name) ?? { name, ...(anchor && chain.mentions.some(isNounPhrase) && { mentions: [anchor] }) }
    );
  }
  const places = chain.mentions
    .flatMap((one) => [one, writtenSpan(one), one.headSpan])
    .map((at) => placeOf(reading, at));
  const listed = known.entities?.find(
    ({ name, mentions = [] }) => name === undefined && mentions.some((own) => places.some((at) => isSameSpan(own, at))),
  );
  const anchor = anchorOf(reading, chain);
  return (chain.given && listed) || (anchor && { mentions: [anchor] });
}

function replaced(known: Known, old: readonly (KnownEntity | undefined)[], entry: KnownEntity): Known {
  return tidy({ ...known, entities: [...(known.entities ?? []).filter((other) => !old.includes(other)), entry] });
}

export function setEnglish(reading: Reading, known: Known, chain: Chain, english: KnownEntity["english"]): Known {
  const entry = entryOf(reading, known, chain);
  if (!entry) throw new Error("Give it a name first.");
  return replaced(known, [entry], { ...entry, english });
}

/** One entry for two. Their other names stay as aliases where the text has them, and the other facts follow. */
function joined(reading: Reading, known: Known, kept: KnownEntity, lost: KnownEntity = {}, name = kept.name): Known {
  const written = ` ${keyOf(reading.prose.source)} `;
  const former = [kept.name, lost.name].filter((own) => own !== undefined);
  const inUse = former.filter((own) => name === undefined || written.includes(` ${keyOf(own)} `));
  const aliases = new Map([...(kept.aliases ?? []), ...(lost.aliases ?? []), ...inUse].map((own) => [keyOf(own), own]));
  if (name !== undefined) aliases.delete(keyOf(name));
  const mentions = [...(kept.mentions ?? []), ...(lost.mentions ?? [])];
  const english = kept.english ?? lost.english;
  const result = replaced(known, [kept, lost], { name, aliases: [...aliases.values()], english, mentions });
  const follow = (own: string) => (former.some((old) => keyOf(old) === keyOf(own)) ? (name ?? own) : own);
  const roles = Object.fromEntries(ROLES.map((role) => [role, known[role] && follow(known[role])]));
  return withTargets({ ...result, ...roles }, (target) => (typeof target === "string" ? follow(target) : target));
}

/** A name that another character has makes the two one. */
export function renameEntity(reading: Reading, known: Known, chain: Chain, name: string): Known {
  const opener = openerOf(chain);
  if (opener) return linkPronoun(reading, known, opener, { name });
  const [entry = {}, bearer] = [entryOf(reading, known, chain), entryCalled(known, name)];
  return joined(reading, known, entry, bearer === entry ? undefined : bearer, name);
}

export function mergeEntities(reading: Reading, known: Known, chain: Chain, into: Chain): Known {
  const [opener, other] = [openerOf(chain), openerOf(into)];
  if (opener) return linkPronoun(reading, known, opener, { entity: into.id });
  if (other) return linkPronoun(reading, known, other, { entity: chain.id });
  const [kept = {}, lost] = [entryOf(reading, known, into), entryOf(reading, known, chain)];
  // A description is left to the text, which words it better.
  const properName = into.mentions.some(({ kind }) => kind === "name") ? (into.name ?? undefined) : undefined;
  return joined(reading, known, kept, lost, kept.name ?? properName ?? lost?.name);
}

/** The first pronoun of an entity that has nothing but pronouns. The rest hang on it. */
const openerOf = ({ given, mentions }: Chain) =>
  given || mentions.some(isNounPhrase) ? undefined : mentions.find(isPronoun);
