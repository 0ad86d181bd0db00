import type { Agreement } from "../../../core/mention.js";
import type { Word } from "../../../core/syntax.js";
import type { PronounForm } from "../../../languages/grammar.js";

/** Indices into the sentence's words; `to` is past the last. */
interface Extent {
  readonly from: number;
  readonly to: number;
}

export interface NounPhrase extends Extent, Agreement {
  readonly type: "np";
  readonly head: Word;
  /** The words of the name that heads it; otherwise empty. */
  readonly name: readonly Word[];
  readonly determined: boolean;
  readonly indefinite: boolean;
  /** Its possessives, its _de_ phrases and, as noun phrases, its appositions. */
  readonly parts: readonly Chunk[];
}

export interface Coordination extends Extent, Agreement {
  readonly type: "coordination";
  readonly parts: readonly [Nominal, ...Nominal[]];
}

export interface Pronoun extends Extent, PronounForm {
  readonly type: "pronoun";
  readonly head: Word;
  readonly clitic: boolean;
}

export type Nominal = NounPhrase | Coordination | Pronoun;

export interface PrepositionalPhrase extends Extent {
  readonly type: "pp";
  readonly preposition: string;
  /** Its object, then the phrases coordinated with it: _en Lima y en Quito_. */
  readonly parts: readonly [Nominal, ...PrepositionalPhrase[]];
}

export interface VerbGroup extends Extent {
  readonly type: "verb";
  /** The word that agrees; none in an infinitive, a gerund, a participle or a fixed phrase (_hace un año_). */
  readonly finite: Word | undefined;
  /** The word that has the meaning: _llegado_ in _había llegado_. */
  readonly main: Word;
}

/** One word. A `conjunction` joins no phrases, and may be a semicolon; a `free` word is one that no rule covers. */
export interface Single extends Extent {
  readonly type: "conjunction" | "free";
  readonly word: Word;
}

export type Chunk = Nominal | PrepositionalPhrase | VerbGroup | Single;

export function isNominal(chunk: Chunk | undefined): chunk is Nominal {
  return chunk?.type === "np" || chunk?.type === "coordination" || chunk?.type === "pronoun";
}

export function isFiniteGroup(chunk: Chunk | undefined): chunk is VerbGroup & { finite: Word } {
  return chunk?.type === "verb" && chunk.finite !== undefined;
}

/** _Que_, _quien_, _en el que_, _cuyo padre_. */
export function isRelative(chunk: Chunk | undefined): boolean {
  if (chunk?.type === "pronoun") return chunk.kind === "relative";
  if (chunk?.type === "pp") return isRelative(chunk.parts[0]);
  return chunk?.type === "np" && chunk.parts[0]?.from === chunk.from && isRelative(chunk.parts[0]);
}

/** The name that heads the phrase or stands in apposition to it. */
export function nameOf(phrase: NounPhrase): readonly Word[] | undefined {
  if (phrase.name.length > 0) return phrase.name;
  return phrase.parts.find((part): part is NounPhrase => part.type === "np" && part.name.length > 0)?.name;
}

export function isProper(chunk: Nominal): boolean {
  if (chunk.type === "coordination") return chunk.parts.every(isProper);
  return chunk.type === "np" && nameOf(chunk) !== undefined;
}
