import type { Document, Entity, Pronoun } from "../../core/document.js";
import { isNounPhrase } from "../../core/mention.js";
import { shorten, unnamed } from "../referent-names.js";
import { html, type Markup } from "./markup.js";

/** In OKLCH, ordered so that neighbours differ most. */
export const HUES = [255, 25, 155, 310, 75, 205, 350, 120, 280, 50] as const;
const LONGEST_LABEL = 24;

/** An entity that some pronoun refers to, as it is shown. */
export interface Character {
  readonly entity: Entity;
  readonly label: string;
  /** The attributes that colour an element and tie it to the entity's chain. */
  readonly attributes: Markup;
}

/** By entity id, in the order of their first pronouns. */
export type Cast = ReadonlyMap<number, Character>;

/** `hues` has each entity's colour by its first mention. Whoever passes it again keeps the colours through a change. */
export function castOf({ pronouns, entities }: Document, hues = new Map<string, number>()): Cast {
  const cast = new Map<number, Character>();
  const hueOf = ({ name, mentions }: Entity) => {
    // What has no name and no chain stays grey, and leaves the colours to those that need telling apart.
    if (name === null && mentions.length === 1) return "none";
    const first = mentions.find(isNounPhrase);
    const key = first ? `${first.start}-${first.end}` : (name ?? `${mentions[0]?.start}`);
    if (!hues.has(key)) hues.set(key, hues.size % HUES.length);
    return hues.get(key);
  };
  // The ten that are mentioned most never share a colour.
  const referred = [...new Set(pronouns.flatMap(({ entity }) => entities[entity] ?? []))];
  for (const entity of referred.sort((a, b) => b.mentions.length - a.mentions.length)) hueOf(entity);
  for (const pronoun of pronouns) {
    const entity = entities[pronoun.entity];
    if (!entity || cast.has(entity.id)) continue;
    const members = entity.parts?.flatMap((id) => entities[id]?.name ?? []).join(" + ");
    const label = shorten((entity.name ?? members)?.replace(/\s+/g, " ") || unnamed(pronoun), LONGEST_LABEL);
    cast.set(entity.id, { entity, label, attributes: html`data-entity="${entity.id}" data-hue="${hueOf(entity)}"` });
  }
  return cast;
}

export const describeKind = ({ kind, role }: Pronoun): string =>
  kind === "zero" ? `dropped ${role}` : kind === "possessive" ? kind : `${role} pronoun`;

/** The named entities that pronouns refer to, the most mentioned first. */
export function renderCast(cast: Cast, most = 16): Markup {
  const named = [...cast.values()].filter(({ entity }) => entity.name !== null);
  const shown = named.toSorted((a, b) => b.entity.mentions.length - a.entity.mentions.length).slice(0, most);
  const items = shown.map(
    ({ entity, label, attributes }) =>
      html`<li ${attributes}><bdi>${label}</bdi> <small title="mentions">${entity.mentions.length}</small></li>`,
  );
  const rest = named.length > most && html`<li class="rest">and ${named.length - most} more</li>`;
  return html`<ul class="cast" aria-label="Who and what the pronouns refer to">${items}${rest}</ul>`;
}
