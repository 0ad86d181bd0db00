import type { Agreement } from "../../core/mention.js";
import type { Word } from "../../core/syntax.js";
import { WEATHER_VERBS } from "../../languages/es/words.js";
import { shownGender } from "../../languages/es/zeros.js";
import { toNumber, toPerson } from "../../languages/features.js";
import type { GenderClue } from "../engine/discourse.js";
import { type Chunk, isNominal, isRelative, type Nominal } from "./parser/chunk.js";
import type { ChunkedClause } from "./parser/clauses.js";
import type { Tags } from "./parser/tags.js";
import { COPULAS, TIME_NOUNS } from "./word-lists.js";

export function verbAgreement(verb: Word): Agreement {
  return { person: toPerson(verb.feats.Person), number: toNumber(verb.feats.Number), gender: null };
}

export function zeroAgreement(verb: Word, clue: GenderClue | undefined): Agreement {
  return { ...verbAgreement(verb), gender: clue?.certain ? clue.gender : null };
}

/** The noun phrase or pronoun before the clause's verb that agrees with it. _Que_ agrees as its noun does. */
export function findSubject({ chunks, verb }: ChunkedClause, relativeAgrees: boolean): Chunk | undefined {
  const finite = verb?.finite;
  if (!verb || !finite) return undefined;
  const before = chunks.slice(0, chunks.indexOf(verb));
  const agreeing = before.filter((chunk, index): chunk is Nominal => {
    if (!isNominal(chunk) || (chunk.type === "pronoun" && chunk.clitic)) return false;
    // In _tras ganar el premio, lloró_ it belongs to the infinitive.
    if (before[index - 1]?.type === "verb") return false;
    return agrees(chunk, finite) && (chunk.type !== "pronoun" || !isRelative(chunk) || relativeAgrees);
  });
  // _El lunes Ana llegó_; _el libro que Ana leyó_.
  const likely = (chunk: Nominal) =>
    chunk.type === "np" ? !TIME_NOUNS.has(chunk.head.lemma) && chunk.head.upos !== "NUM" : !isRelative(chunk);
  return agreeing.find(likely) ?? agreeing[0] ?? before.find((chunk, index) => isInfinitive(chunk, before[index - 1]));
}

function agrees(phrase: Agreement, verb: Word): boolean {
  const { person, number } = verbAgreement(verb);
  // _Yo estaba_ and _él estaba_ share a form, whichever the tag says.
  const ambiguous = number === "singular" && (verb.feats.Tense === "Imp" || /Sub|Cnd/.test(verb.feats.Mood ?? ""));
  const samePerson = phrase.person === person || (ambiguous && phrase.person === 1 && person === 3);
  return samePerson && (!number || !phrase.number || phrase.number === number);
}

/** _Fumar mata_, but not _al fumar tose_. */
function isInfinitive(chunk: Chunk, previous: Chunk | undefined): boolean {
  if (chunk.type !== "verb" || chunk.main.feats.VerbForm !== "Inf") return false;
  return !previous || previous.type === "conjunction" || (previous.type === "free" && previous.word.upos === "PUNCT");
}

/** Whether the verb is imperative or impersonal, and so lacks no subject. */
export function needsNoSubject(tags: Tags, { verb }: ChunkedClause): boolean {
  if (!verb?.finite || verb.finite.feats.Mood === "Imp") return true;
  const { finite, main, from, to } = verb;
  if (toPerson(finite.feats.Person) !== 3) return false;
  if (main.lemma === "haber" || WEATHER_VERBS.has(main.lemma)) return true;
  // _Se trata de un error_.
  return main.lemma === "tratar" && tags.form(from - 1) === "se" && tags.form(to) === "de";
}

export function genderClue(tags: Tags, { chunks, verb }: ChunkedClause): GenderClue | undefined {
  if (!verb) return undefined;
  const group = tags.words.slice(verb.from, verb.to);
  if (!group.some(({ lemma }) => COPULAS.has(lemma))) return undefined;
  // _Fue elegida_, but not _está comiendo_.
  if (!COPULAS.has(verb.main.lemma)) return verb.main.feats.VerbForm === "Part" ? adjectiveClue(verb.main) : undefined;
  const complement = chunks
    .slice(chunks.indexOf(verb) + 1)
    .find((chunk) => chunk.type !== "free" || (chunk.word.upos !== "ADV" && !tags.isQuote(chunk.from)));
  if (complement?.type === "free" && complement.word.upos === "ADJ") return adjectiveClue(complement.word);
  if (complement?.type === "verb" && complement.main.feats.VerbForm === "Part") return adjectiveClue(complement.main);
  if (complement?.type !== "np" || !complement.gender) return undefined;
  return { word: complement.head, gender: complement.gender, certain: false };
}

function adjectiveClue(word: Word): GenderClue | undefined {
  const gender = shownGender(word);
  return gender ? { word, gender, certain: true } : undefined;
}
