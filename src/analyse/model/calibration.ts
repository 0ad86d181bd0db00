/** A confidence is `sigmoid(slope * logit(p) + shift)`. training/calibrate.ts chooses the two for each language. */
export interface Calibration {
  readonly slope: number;
  readonly shift: number;
}

export const UNCALIBRATED: Calibration = { slope: 1, shift: 0 };

export function calibrated(probability: number, { slope, shift }: Calibration): number {
  const clamped = Math.min(0.9999, Math.max(0.0001, probability));
  return 1 / (1 + Math.exp(-(slope * Math.log(clamped / (1 - clamped)) + shift)));
}
