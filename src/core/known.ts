import type { Mention, Person, Zero } from "./mention.js";
import type { Span } from "./syntax.js";

/** Words of the text as it was given, in the offsets of results. */
export interface Place extends Span {
  /** What stands there. With it, offsets that an edit of the text has shifted are refused. */
  readonly text?: string | undefined;
}

export const KNOWN_FORMS = ["he", "she", "it", "they"] as const;

/** It needs a `name`, or `mentions`, or both. */
export interface KnownEntity {
  /** What results and rewriting call it. The text need not have it. */
  readonly name?: string | undefined;
  /** Other names and descriptions that always mean it. */
  readonly aliases?: readonly string[] | undefined;
  readonly english?: (typeof KNOWN_FORMS)[number] | undefined;
  /** Each brings the whole entity that it is a mention of: one renames that entity, and several merge theirs. */
  readonly mentions?: readonly Place[] | undefined;
}

/** An entity, by a name or alias or by one of its mentions. */
export type Target = string | Place;

/** What is known of the pronoun at a place, or of the noun phrase where there is no pronoun. */
export interface KnownLink extends Place {
  /** Whom it refers to: `null` for nobody that the text names, and a list for a group of entities named apart. */
  readonly entity?: Target | readonly Target[] | null | undefined;
  /** `false` where there is no pronoun; `true` adds one if it was missed. */
  readonly pronoun?: boolean | undefined;
  /** The dropped subject or the dropped possessor, where the word may carry either. */
  readonly role?: Zero["role"] | undefined;
  readonly person?: Person | undefined;
  /** Whether a third-person form is the person addressed. */
  readonly formal?: boolean | undefined;
}

/** What the user knows of a text. The resolver decides within it. */
export interface Known {
  readonly formatVersion?: 1 | undefined;
  readonly entities?: readonly KnownEntity[] | undefined;
  /** Whom or what the text is about. */
  readonly topic?: string | undefined;
  /** Who _I_ is, outside quotations and others' turns. */
  readonly speaker?: string | undefined;
  /** Who _you_ is, outside quotations. */
  readonly addressee?: string | undefined;
  readonly links?: readonly KnownLink[] | undefined;
}

/** What an entity has from outside the text. */
export interface Given {
  readonly name?: string | undefined;
  /** The user chose the name, so it outranks the text's own. A title's or a speaker label's does not. */
  readonly isStated: boolean;
  readonly english?: KnownEntity["english"];
  /** The name as a phrase, for rewriting. Its offsets are not the text's. */
  readonly phrase: Mention;
}

/** The same facts with every place converted, as from one unit of offsets to another. */
export function withPlaces(known: Known, convert: (place: Span) => Span): Known {
  const moved = <P extends Place>(place: P): P => ({ ...place, ...convert({ start: place.start, end: place.end }) });
  const target = (given: Target) => (typeof given === "string" ? given : moved(given));
  const link = ({ entity, ...place }: KnownLink): KnownLink => ({
    ...moved(place),
    ...(entity !== undefined && { entity: entity && (isGroup(entity) ? entity.map(target) : target(entity)) }),
  });
  const entities = known.entities?.map((one) => (one.mentions ? { ...one, mentions: one.mentions.map(moved) } : one));
  return { ...known, ...(entities && { entities }), ...(known.links && { links: known.links.map(link) }) };
}

export const isGroup = (entity: KnownLink["entity"]): entity is readonly Target[] => Array.isArray(entity);
