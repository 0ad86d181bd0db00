import type { NameType, ParsedText, Sentence, Span, Word } from "./syntax.js";

export const PRONOUN_KINDS = ["zero", "personal", "possessive", "reflexive", "demonstrative"] as const;
export type PronounKind = (typeof PRONOUN_KINDS)[number];
/** `relative` pronouns and `other` ones (_alguien_, _eso_) join entities but are not reported as pronouns. */
export type MentionKind = PronounKind | "name" | "nominal" | "relative" | "other";
export type Role = "subject" | "object" | "oblique" | "possessor";
export type Person = 1 | 2 | 3;
export type GrammaticalNumber = "singular" | "plural";
export type Gender = "masculine" | "feminine";

/** What an entity is, as English would say it. `person` is one whose sex the text does not show, or several. */
export const REFERENT_KINDS = ["he", "she", "person", "it"] as const;
export type ReferentKind = (typeof REFERENT_KINDS)[number];

/** What a mention's form shows of its referent; `null` where it shows nothing (the number of _su_). */
export interface Agreement {
  readonly person: Person;
  readonly number: GrammaticalNumber | null;
  readonly gender: Gender | null;
  /** _Usted_: third person in form, the addressee in meaning. */
  readonly formal?: boolean;
}

/** A dropped subject or possessor, at the word that carries its agreement. */
export interface Zero {
  readonly word: Word;
  readonly role: "subject" | "possessor";
  readonly person: Person;
}

/** A noun phrase or pronoun. Its span is the whole phrase; a zero's is the written word that carries it. */
export interface Mention extends Span, Agreement {
  readonly kind: MentionKind;
  readonly role: Role;
  readonly sentence: Sentence;
  /** The head word; for a zero, the word that carries its agreement. */
  readonly head: Word;
  /** The head word or the whole of a name (_José María Aznar_); a coordination's is its first conjunct's. */
  readonly headSpan: Span;
  /** The first word of the name that a common noun introduces: _Delanoe_ in _el senador Delanoe_. */
  readonly nameHead?: Word;
  /** Set on a coordination that stands for the group: _Juan y Ana_. */
  readonly conjuncts?: readonly Mention[];
}

/** A parsed text with its mentions, in the order of their heads. */
export interface Analysis extends ParsedText {
  readonly mentions: readonly Mention[];
}

export function isPronoun<M extends { readonly kind: MentionKind }>(mention: M): mention is M & { kind: PronounKind } {
  return PRONOUN_KINDS.includes(mention.kind as PronounKind);
}

export function nameTypeOf({ head, nameHead = head }: Pick<Mention, "head" | "nameHead">): NameType | undefined {
  return nameHead.nameType;
}

/** Whether the mention can be given as an antecedent. */
export function isNounPhrase(mention: { readonly kind: MentionKind }): boolean {
  return mention.kind === "name" || mention.kind === "nominal";
}
