import type { CandidateExplanation } from "./candidates.js";
import type { HobbsExplanation } from "./search.js";

/** Why the learned resolver chose as it did: the mentions that it weighed most, pronouns included. */
export interface NeuralExplanation {
  readonly resolver: "neural";
  readonly candidates: readonly {
    readonly start: number;
    readonly end: number;
    readonly text: string;
    readonly probability: number;
    /** How it stands to the pronoun, such as `gender=same` or `candidateRole=subject`. */
    readonly evidence: readonly string[];
  }[];
  /** The probability that the pronoun refers to none of them. */
  readonly none: number;
}

/** Plain JSON data, told apart by `resolver`. Every `start` and `end` in it is an offset into the text. */
export type Explanation = NeuralExplanation | HobbsExplanation | CandidateExplanation;
