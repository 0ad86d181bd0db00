import type { Zero } from "../../core/mention.js";

/** Added to the tagger's log odds of a zero, by whether the grammar's rules see one in the tree. */
export interface Votes {
  readonly seen: number;
  readonly unseen: number;
}

/** How raw scores become answers and probabilities in one language. training/calibrate.ts chooses the values. */
export interface Calibration extends Readonly<Record<Zero["role"], Votes>> {
  readonly temperature: number;
  /** A confidence is `sigmoid(slope * logit(p) + shift)`. */
  readonly slope: number;
  readonly shift: number;
}

const NO_VOTES: Votes = { seen: 0, unseen: 0 };

export const UNCALIBRATED: Calibration = { subject: NO_VOTES, possessor: NO_VOTES, temperature: 1, slope: 1, shift: 0 };

export function calibrated(probability: number, { slope, shift }: Pick<Calibration, "slope" | "shift">): number {
  const clamped = Math.min(0.9999, Math.max(0.0001, probability));
  return 1 / (1 + Math.exp(-(slope * Math.log(clamped / (1 - clamped)) + shift)));
}
