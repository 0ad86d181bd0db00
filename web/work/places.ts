// What the page shows, as known facts name it. Spans are of the prose, and places of the source.
import type { KnownLink, Place, Target } from "../../src/core/known.js";
import { isNounPhrase, isPronoun, type Mention } from "../../src/core/mention.js";
import { writtenSpan } from "../../src/core/phrase.js";
import type { Chain } from "../../src/core/resolved.js";
import { type Span, spanOf } from "../../src/core/syntax.js";
import type { Reading } from "../../src/reading.js";

export const isSameSpan = (a: Span, b: Span) => a.start === b.start && a.end === b.end;
export const overlap = (a: Span, b: Span) => a.start < b.end && b.start < a.end;

export function placeOf({ prose }: Reading, span: Span): Place {
  const { start, end } = prose.map.toSource(span);
  return { start, end, text: prose.source.slice(start, end) };
}

/** The whole written words that a span touches. */
export function wordsAt({ resolved }: Reading, span: Span): Span {
  const words = resolved.sentences.filter((sentence) => overlap(sentence, span)).flatMap(({ words }) => words);
  const touched = words.filter(({ token, form }) => overlap(token, span) && /[\p{L}\p{N}]/u.test(form));
  if (touched.length === 0) throw new Error("There is no word there.");
  return spanOf(touched.map(({ token }) => token));
}

/** It says that the pronoun is there, so that it still holds when an edit or a newer model would miss it. */
export function linkOn(reading: Reading, pronoun: Mention): KnownLink {
  const role = pronoun.role === "possessor" ? "possessor" : "subject";
  return { ...placeOf(reading, pronoun), pronoun: true, ...(pronoun.kind === "zero" && { role }) };
}

/** The place of a pronoun that a noun carries would mean the noun. */
export const hasOwnPlace = ({ head }: Mention) => head.upos !== "NOUN" && head.upos !== "PROPN";

/** The place of a mention that can stand for the entity. */
export function anchorOf(reading: Reading, { mentions }: Chain, except?: Mention): Place | undefined {
  const phrase = mentions.find(({ kind }) => kind === "name") ?? mentions.find(isNounPhrase);
  if (phrase) return placeOf(reading, writtenSpan(phrase));
  const pronoun = mentions.find((one) => one !== except && isPronoun(one) && hasOwnPlace(one));
  return pronoun && placeOf(reading, pronoun);
}

/** What a link from `pronoun` gives to mean this entity; `null` if the entity is nothing but that pronoun. */
export function targetOf(reading: Reading, chain: Chain, pronoun?: Mention): Target | Target[] | null {
  const { given, mentions, parts = [] } = chain;
  const hasPhrase = mentions.some(isNounPhrase);
  if (given?.name !== undefined && (given.isStated || !hasPhrase)) return given.name;
  const members = hasPhrase ? [] : parts.flatMap((id) => targetOf(reading, reading.resolved.chains[id] as Chain) ?? []);
  if (members.length > 1) return members;
  return mentions[0] === pronoun && !hasPhrase ? null : (anchorOf(reading, chain, pronoun) ?? null);
}
