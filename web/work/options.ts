// Whom a pronoun's card offers.
import type { Document, Pronoun } from "../../src/core/document.js";
import { firstIndex } from "../../src/core/search.js";
import type { Span } from "../../src/core/syntax.js";
import type { Answer } from "../messages.js";
import { ROLES } from "./facts.js";
import type { Who } from "./links.js";
import { isSameSpan } from "./places.js";

const MOST_CHARACTERS = 6;
const PHRASES_BEFORE = 8;
const PHRASES_AFTER = 2;

export interface Option {
  readonly who: Who;
  /** Missing for an entity that has no name. */
  readonly label: string | undefined;
  /** The id of the entity that it is, if the result has one. */
  readonly entity?: number | undefined;
  readonly confidence?: number | null;
}

export interface Options {
  /** The present answer first, which choosing confirms, then the model's runners-up. */
  readonly candidates: readonly Option[];
  readonly characters: readonly Option[];
  readonly phrases: readonly Option[];
}

export function optionsFor(
  { document, phrases, known }: Pick<Answer, "document" | "phrases" | "known">,
  pronoun: Pronoun,
): Options {
  const { entities, text } = document;
  const ofEntity = (entity: number): Option => ({
    who: { entity },
    label: entities[entity]?.name ?? undefined,
    entity,
  });
  const ofPhrase = ({ start, end }: Span): Option => {
    const entity = entityAt(document, { start, end });
    return entity === undefined ? { who: { words: { start, end } }, label: text.slice(start, end) } : ofEntity(entity);
  };
  const offered = new Set<string>();
  const fresh = (options: readonly Option[]) =>
    options.filter(({ who }) => !offered.has(JSON.stringify(who)) && offered.add(JSON.stringify(who)));

  const candidates = fresh([
    { ...ofEntity(pronoun.entity), confidence: pronoun.confidence },
    ...pronoun.alternatives.map(({ antecedent, confidence }) => ({ ...ofPhrase(antecedent), confidence })),
  ]);

  const distance = (id: number) =>
    (entities[id]?.mentions ?? []).reduce(
      (least, { start }) => Math.min(least, Math.abs(start - pronoun.start)),
      Infinity,
    );
  const referred = [...new Set(document.pronouns.map(({ entity }) => entity))].filter((id) => entities[id]?.name);
  const nearest = referred
    .map((id) => ({ id, distance: distance(id) }))
    .filter(({ id }) => !candidates.some(({ entity }) => entity === id))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_CHARACTERS);
  const names = [...(known.entities ?? []).map(({ name }) => name), ...ROLES.map((role) => known[role])];
  const unmet = names.filter(
    (name): name is string => Boolean(name) && !entities.some((entity) => entity.name === name),
  );
  const characters = fresh([
    ...nearest.map(({ id }) => ofEntity(id)),
    ...unmet.slice(0, MOST_CHARACTERS).map((name) => ({ who: { name }, label: name })),
  ]);

  const at = firstIndex(phrases, ({ start }) => start >= pronoun.start);
  const near = phrases.slice(Math.max(0, at - PHRASES_BEFORE), at + PHRASES_AFTER);
  return { candidates, characters, phrases: fresh(near.filter((span) => !isSameSpan(span, pronoun)).map(ofPhrase)) };
}

const entityAt = ({ entities }: Document, span: Span) =>
  entities.find(({ mentions }) => mentions.some((mention) => mention.head && isSameSpan(mention, span)))?.id;
