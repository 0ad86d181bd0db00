// Which noun phrases are which character.
import { groupBy } from "../core/group-by.js";
import { isNounPhrase, type Mention, nameTypeOf } from "../core/mention.js";
import { MentionSets } from "../core/mention-sets.js";
import { spell } from "../core/phrase.js";
import type { Language } from "../core/syntax.js";
import { standaloneName } from "../entities/names.js";
import { lowerCase } from "../languages/letters.js";
import { isSameName, ownName, wholeName, wordsIn } from "../languages/names.js";
import { packFor } from "../languages/registry.js";
import { joinNounPhrases } from "../resolve/neural/entities.js";
import { Routes } from "../resolve/neural/referents.js";
import { type Draft, pin, pointersOf } from "./board.js";
import { type Cast, type Character, wordsOf } from "./cast.js";
import type { Pins } from "./pins.js";

/**
 * Joins and parts the model's entities as the facts say, and pins every phrase to its own. Gives the character of each
 * phrase that is one.
 */
export function castPhrases(
  drafts: readonly Draft[],
  cast: Cast,
  { claimed, moved }: Pins,
  language: Language,
): Map<Draft, Character> {
  const pointers = pointersOf(drafts);
  const standIns = new Map(cast.characters.map((character) => [character.standIn, character]));
  const { sets: modelled } = joinNounPhrases(pointers, new Routes(pointers), language);
  const phrases = drafts.filter((draft) => draft.isPhrase && !standIns.has(draft));
  const staying = phrases.filter((phrase) => !moved.has(phrase));
  const entities = [...groupBy(staying, ({ mention }) => modelled.find(mention)).values()];
  const called = new Map(
    phrases.map((phrase) => [phrase, claimed.get(phrase) ?? calledBy(phrase.mention, cast, language)]),
  );
  const alike = byOtherForms(
    entities.filter((entity) => !entity.some((phrase) => called.get(phrase))),
    cast,
  );

  const sets = new MentionSets();
  for (const entity of entities) {
    const told = entity.filter((phrase) => called.get(phrase));
    // That Deniz is "öğretmen" does not make her of Ali, whom the model took for the teacher.
    const isAnother =
      entity.some(({ mention }) => isPersonName(mention)) &&
      told.every((phrase) => phrase.mention.kind !== "name" && !claimed.has(phrase));
    const rest = entity.find((phrase) => !called.get(phrase));
    let latest = isAnother && told[0] ? undefined : (told[0] && called.get(told[0])) || alike.get(entity);
    for (const phrase of entity) {
      const character = called.get(phrase);
      if (latest) latest = character ?? latest;
      sets.join(phrase.mention, ((character ?? latest)?.standIn ?? rest ?? phrase).mention);
    }
  }
  for (const [phrase, target] of moved) {
    const joined = target ?? claimed.get(phrase)?.standIn;
    if (joined) sets.join(phrase.mention, joined.mention);
  }

  const all = drafts.filter(({ isPhrase }) => isPhrase);
  const characters = new Map<Draft, Character>();
  for (const entity of groupBy(all, ({ mention }) => sets.find(mention)).values()) {
    const character = entity.map((phrase) => standIns.get(phrase)).find(Boolean);
    for (const phrase of entity) {
      pin(phrase, phrase === entity[0] ? undefined : entity[0]);
      if (character) characters.set(phrase, character);
    }
  }
  return characters;
}

const isPersonName = (mention: Mention) => mention.kind === "name" && (nameTypeOf(mention) ?? "person") === "person";

/** By the phrase as written, uninflected, without a definite article, or by the name in it. */
function calledBy(mention: Mention, cast: Cast, language: Language): Character | undefined {
  if (!isNounPhrase(mention) || cast.characters.length === 0) return undefined;
  const words = wordsIn(mention.sentence, mention);
  const cited = standaloneName(mention, language);
  const hasArticle = words[0]?.feats.Definite === "Def";
  const isName = mention.kind === "name" && !mention.conjuncts;
  const names = isName ? [wholeName(mention, language), ownName(mention)].map(spell) : [];
  // The lemma may be wrong, so a lone noun is also tried without its endings.
  const isLone = !isName && words.length === 1 && mention.number !== "plural" && !mention.head.feats["Person[psor]"];
  const stems = isLone ? packFor(language).lexicon.stems(lowerCase(mention.head.form, language)) : [];
  const spellings = [spell(words), cited, ...(hasArticle ? [cited.replace(/^\S+ /, "")] : []), ...names, ...stems];
  return spellings.map((spelling) => cast.calledBy(spelling)).find(Boolean);
}

/** _Frida_ for _Frida Kahlo_ and _Tomás Ruiz_ for _Tomás_, where nobody else could be meant. */
function byOtherForms(entities: readonly Draft[][], cast: Cast): Map<readonly Draft[], Character> {
  const matches = entities.flatMap((entity) => {
    const names = entity.flatMap(({ mention }) => (isPersonName(mention) ? [wordsOf(spell(ownName(mention)))] : []));
    const fullest = names.reduce((best, name) => (name.length > best.length ? name : best), []);
    const [character, ...others] = cast.bearers(fullest, (own) => isSameName(own, fullest));
    return character && others.length === 0 ? [{ entity, character, fullest }] : [];
  });
  const undisputed = [...groupBy(matches, ({ character }) => character).values()].filter((own) => {
    const { fullest } = own.reduce((best, match) => (match.fullest.length > best.fullest.length ? match : best));
    return own.every((match) => isSameName(match.fullest, fullest));
  });
  return new Map(undisputed.flat().map(({ entity, character }) => [entity, character]));
}
