// The facts that are tied to a place in the text.
import { isGroup, type Known, type KnownLink, type Place, type Target } from "../core/known.js";
import { type Board, type Draft, pin, point, positionOf } from "./board.js";
import type { Cast, Character } from "./cast.js";
import type { Places } from "./places.js";
import { refusal } from "./schema.js";

/** What is left to do once the pronouns are pinned. */
export interface Pins {
  /** Phrases that bring their whole entity to a character. */
  readonly claimed: Map<Draft, Character>;
  /** Phrases that leave their entity, for another's or for one of their own. */
  readonly moved: Map<Draft, Draft | undefined>;
  /** What the model took for pronouns. Chains still pass through them. */
  readonly struck: Set<Draft>;
}

export function applyPins({ entities = [], links = [] }: Known, board: Board, places: Places, cast: Cast): Pins {
  const pins: Pins = { claimed: new Map(), moved: new Map(), struck: new Set() };
  const paths = new Map<Draft, string>();

  function subjectOf(link: KnownLink, path: string): Draft | undefined {
    const { entity, pronoun, role, person, formal } = link;
    const describes = [entity, person, formal].some((fact) => fact !== undefined);
    if (pronoun === false && describes)
      throw refusal(path, "says that there is no pronoun, and also what it is. Give one or the other.");
    if (pronoun === undefined && !describes) throw refusal(path, 'says nothing. Give "entity", or "pronoun".');
    const spot = places.spot(link, path);
    const found = places.pronouns(spot, role);
    if (found.length > 1) {
      const remedy = found.every(({ kind }) => kind === "zero")
        ? 'Add "role": "subject" or "possessor"'
        : "Give one's offsets";
      throw refusal(path, `${spot.shown} has ${found.length} pronouns. ${remedy}.`);
    }
    if (!found[0] && pronoun === false) return undefined;
    const mayBePhrase = [role, person, formal].every((fact) => fact === undefined);
    const mention = found[0] ?? (pronoun ? places.addPronoun(spot, link, path) : mayBePhrase && places.phrase(spot));
    if (!mention)
      throw refusal(path, `${spot.shown} is no pronoun that was found. If one was missed, add "pronoun": true.`);
    const draft = board.of(mention);
    if (paths.has(draft))
      throw refusal(path, `${spot.shown} is the same word as ${paths.get(draft)}. Keep one of them.`);
    paths.set(draft, path);
    if (pronoun === false) pins.struck.add(draft);
    else draft.certainty = 1;
    if (person !== undefined || formal !== undefined) {
      const { formal: wasFormal, ...plain } = mention;
      if (formal && (person ?? plain.person) !== 3)
        throw refusal(path, 'is "formal", which only a third person can be.');
      const isFormal = formal ?? (wasFormal && person === 3);
      draft.mention = { ...plain, person: person ?? plain.person, ...(isFormal && { formal: true }) };
    }
    return draft;
  }

  function mentionAt(place: Place, path: string): Draft {
    const spot = places.spot(place, path);
    const draft = board.of(places.phrase(spot) ?? places.pronouns(spot)[0] ?? places.addPhrase(spot));
    if (pins.struck.has(draft)) throw refusal(path, `${spot.shown} is no pronoun, says ${paths.get(draft)}.`);
    return draft;
  }

  function targetOf(target: Target, from: Draft, path: string): Draft {
    const draft = typeof target === "string" ? cast.named(target).standIn : mentionAt(target, path);
    if (draft === from) throw refusal(path, "is the linked word itself. For nobody, use null.");
    return draft;
  }

  const subjects = links.map((link, index) => subjectOf(link, `links[${index}]`));
  const forward: [Draft, Draft][] = [];
  for (const [index, { entity }] of links.entries()) {
    const [draft, path] = [subjects[index], `links[${index}].entity`];
    if (!draft || entity === undefined) continue;
    if (isGroup(entity)) {
      const members = new Set(entity.map((member, at) => targetOf(member, draft, `${path}[${at}]`)));
      if (draft.isPhrase) throw refusal(path, "is a group, which only a pronoun can be linked to.");
      if (members.size < entity.length) throw refusal(path, "has one member twice.");
      pin(draft, undefined);
      draft.parts = new Map([...members].map((member) => [member, 1 / members.size]));
      continue;
    }
    const target = entity === null ? undefined : targetOf(entity, draft, path);
    if (draft.isPhrase && target?.isPhrase === false)
      throw refusal(path, "is a pronoun. Link the pronoun to the phrase instead.");
    if (draft.isPhrase) pins.moved.set(draft, target);
    else if (target && !target.isPhrase && positionOf(target) > positionOf(draft)) forward.push([draft, target]);
    else pin(draft, target);
  }

  const owners = new Map<Draft, number>();
  for (const [index, { mentions = [] }] of entities.entries()) {
    const character = cast.characters[index] as Character;
    for (const [at, place] of mentions.entries()) {
      const path = `entities[${index}].mentions[${at}]`;
      const draft = mentionAt(place, path);
      const owner = owners.get(draft) ?? index;
      if (owner !== index) throw refusal(path, `is also a mention of entities[${owner}]. Keep it in one of them.`);
      owners.set(draft, index);
      if (draft.isPhrase) pins.claimed.set(draft, character);
      else if (!draft.pinned || draft.options.size === 0) pin(draft, character.standIn);
      else if (!draft.options.has(character.standIn))
        throw refusal(path, `is linked elsewhere by ${paths.get(draft)}.`);
    }
  }
  for (const [pronoun, later] of forward) goBefore(pronoun, later);
  return pins;
}

/** Chains run backwards, so a pronoun joins a later one's by taking its place there. */
function goBefore(pronoun: Draft, later: Draft): void {
  let [first, next] = [later, hangsOn(later)];
  while (next && !next.isPhrase && positionOf(next) > positionOf(pronoun)) [first, next] = [next, hangsOn(next)];
  if (next === pronoun) return;
  pin(pronoun, next);
  pronoun.parts = next ? undefined : first.parts;
  point(first, pronoun);
}

function hangsOn({ options, none }: Draft): Draft | undefined {
  const [likeliest, probability = 0] = [...options].sort((a, b) => b[1] - a[1])[0] ?? [];
  return probability > none ? likeliest : undefined;
}
