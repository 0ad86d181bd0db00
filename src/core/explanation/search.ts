import type { Span } from "../syntax.js";

/** A number is a step of the published algorithm; a name is one of prodrop's additions. */
export type HobbsStepName =
  number | "dropped-subject" | "enclosing-subject" | "earlier-subjects" | "earlier-in-sentence" | "earlier-sentences";

export type HobbsAction =
  | "start"
  | "read-as-kendi"
  | "read-as-onun"
  | "climb"
  | "skip"
  | "search-left"
  | "search-right"
  | "search-both-sides"
  | "search-sentence"
  | "repeat"
  | "top"
  | "propose";

export type HobbsRejection =
  "person" | "number" | "gender" | "animacy" | "selection" | "disjoint" | "circular" | "unresolved" | "repeated";

export type HobbsDoubt = "thing" | "quoted" | "indefinite";

export interface HobbsStep {
  readonly step: HobbsStepName;
  readonly action: HobbsAction;
  /** An index into `nodes`. */
  readonly node: number;
  /** Why a proposal was turned down. */
  readonly rejected?: HobbsRejection;
  /** Why a proposal that passed goes behind the others. */
  readonly deferred?: HobbsDoubt;
  /** With `selection`: the phrase's class, and the verb that does not take it. */
  readonly selection?: { readonly class: string; readonly verb: string };
  /** The noun phrase behind a proposed pronoun. */
  readonly standsFor?: string;
  /** From `hobbs-ranked`: the model's probability for a proposal that passed. */
  readonly probability?: number;
}

/** A null pronoun's span is that of the word that carries its agreement. */
export interface HobbsNode extends Span {
  readonly label: string;
  /** An index into `nodes`; `null` at the top of a sentence. */
  readonly parent: number | null;
  /** On leaves only; `∅` for a null pronoun. */
  readonly text?: string;
}

/** The search for one pronoun, with the trees that it walked. */
export interface HobbsExplanation {
  readonly resolver: "hobbs" | "hobbs-ranked";
  /** The paper whose step numbers `steps` uses: Hobbs's, or Tüfekçi and Kılıçaslan's. */
  readonly algorithm: "1978" | "2005";
  /** The trees of the sentences reached, in text order, each node before its children. */
  readonly nodes: readonly HobbsNode[];
  /** The pronoun's node. */
  readonly pronoun: number;
  readonly steps: readonly HobbsStep[];
  /** The node chosen, which may be another pronoun's; `null` when every proposal was rejected. */
  readonly antecedent: number | null;
}
