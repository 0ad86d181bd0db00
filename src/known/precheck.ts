import { isGroup, type Known } from "../core/known.js";
import type { Language } from "../core/syntax.js";
import { Board } from "./board.js";
import { Cast } from "./cast.js";
import { writtenAt } from "./places.js";

/** Refuses what can be seen without the model, so that a book is not read for nothing. */
export function precheck({ entities = [], links = [] }: Known, source: string, language: Language): void {
  new Cast(entities, new Board([]), language);
  for (const [index, { mentions = [] }] of entities.entries())
    for (const [at, place] of mentions.entries()) writtenAt(source, place, `entities[${index}].mentions[${at}]`);
  for (const [index, link] of links.entries()) {
    writtenAt(source, link, `links[${index}]`);
    for (const target of isGroup(link.entity) ? link.entity : [link.entity])
      if (target && typeof target === "object") writtenAt(source, target, `links[${index}].entity`);
  }
}
