import type { Reasoning, Restriction } from "../../core/explanation/candidates.js";
import type { Site } from "./discourse.js";
import type { Candidate, Memory } from "./memory.js";

/** One pronoun, at the moment of choosing. */
export interface Scene {
  readonly pronoun: Site;
  /** Nearest first; then, for a method that looks ahead, those that follow the pronoun. */
  readonly candidates: readonly Candidate[];
  /** The candidates that passed the restrictions, in the same order. */
  readonly fitting: readonly Candidate[];
  /** The first restriction that a candidate fails. */
  readonly objection: (candidate: Candidate) => Restriction | undefined;
  readonly memory: Memory;
}

export interface Decision {
  /** Best first. */
  readonly ranked: readonly Candidate[];
  reasoning(indexOf: (candidate: Candidate) => number): Reasoning;
}

export type Chooser = (scene: Scene) => Decision;
