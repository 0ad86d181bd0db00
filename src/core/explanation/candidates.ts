import type { Agreement, Gender } from "../mention.js";
import type { Phrase, Span } from "../syntax.js";
import type { OvertPreference, Preference } from "./preferences.js";

export type Restriction = "person" | "number" | "gender" | "doubling" | "c-command" | "semantics";
export type TieBreaker = "most-repeated" | "most-with-verb" | "nearest";

/** A constituent of the partial parse. Noun phrases, pronouns, zeros and finite verbs have their agreement. */
export interface ExplainedChunk extends Span, Partial<Agreement> {
  readonly type: "np" | "pp" | "pronoun" | "zero" | "verb" | "conjunction" | "free";
  /** Its own words and the chunks nested in it, in order. */
  readonly content: readonly (string | ExplainedChunk)[];
}

export interface ExplainedClause {
  readonly chunks: readonly ExplainedChunk[];
}

export interface ExplainedCandidate extends Phrase {
  /** Present on a dropped pronoun, whose text is the word that carries it. */
  readonly zero?: true;
  /** The noun phrase behind a pronoun. */
  readonly standsFor?: string;
  /** How many sentences before the pronoun's it stands. */
  readonly distance: number;
  /** The first restriction that it failed. */
  readonly removedBy?: Restriction;
}

/** A preference or tie-breaker that was tried. One that no candidate met was skipped. */
export interface PreferenceStep {
  readonly rule: Preference | OvertPreference | TieBreaker;
  /** The remaining candidates that met it, as indices into `candidates`. */
  readonly met: readonly number[];
}

export type SalienceFactor =
  "sentence" | "subject" | "existential" | "object" | "oblique" | "head" | "non-adverbial" | "parallel" | "cataphora";

export interface Salience {
  /** An index into `candidates`. */
  readonly candidate: number;
  readonly total: number;
  /** The weights of the candidate's whole chain, halved for each sentence since. */
  readonly factors: Readonly<Partial<Record<SalienceFactor, number>>>;
}

export interface Center {
  /** An index into `candidates`. */
  readonly candidate: number;
  /** How many tensed clauses before the pronoun's it stands. */
  readonly utterance: number;
  readonly status: "hearer-old" | "hearer-new";
}

/** How a resolver chose among the candidates that passed the restrictions. Rankings are best first. */
export type Reasoning =
  | { readonly resolver: "supar" | "statistical" | "proximity"; readonly steps: readonly PreferenceStep[] }
  | { readonly resolver: "lappin-leass"; readonly ranking: readonly Salience[] }
  | { readonly resolver: "centering"; readonly ranking: readonly Center[] };

/** The decision of SUPAR, or of a rival that shares its candidates and restrictions. */
export type CandidateExplanation = Reasoning & {
  /** The partial parse of the pronoun's sentence; Spanish only. */
  readonly clauses?: readonly ExplainedClause[];
  /** The copula's complement that shows a zero's gender, and whether it counted as a restriction. */
  readonly genderFrom?: Phrase & { readonly gender: Gender; readonly restricts: boolean };
  /** Nearest first. */
  readonly candidates: readonly ExplainedCandidate[];
  /** An index into `candidates`; `null` when none fits and the pronoun is exophoric. */
  readonly antecedent: number | null;
};
