import { seededRandom } from "../../core/random.js";
import { sum } from "../counts.js";

const SAMPLES = 1000;

/** A percentage, and the middle 95% of its values over samples of the documents; no interval for a single document. */
export interface Estimate {
  readonly value: number;
  readonly interval: readonly [number, number] | null;
}

export function percentage(part: number, whole: number): number {
  return whole === 0 ? 0 : (100 * part) / whole;
}

/** Estimates `parts` over `wholes`, each by document. Whole documents are drawn, since their errors come in chains. */
export function estimate(parts: readonly number[], wholes: readonly number[], seed: number): Estimate {
  const documents = [...wholes.keys()].filter((index) => wholes[index] !== 0);
  const share = (sample: readonly number[]) =>
    percentage(
      sum(sample, (index) => parts[index] ?? 0),
      sum(sample, (index) => wholes[index] ?? 0),
    );
  if (documents.length < 2) return { value: share(documents), interval: null };
  const random = seededRandom(seed);
  const draw = () => documents.map(() => documents[Math.floor(random() * documents.length)] ?? 0);
  const shares = Float64Array.from({ length: SAMPLES }, () => share(draw())).sort();
  const tail = SAMPLES * 0.025;
  return { value: share(documents), interval: [shares[tail] ?? 0, shares[SAMPLES - 1 - tail] ?? 0] };
}

export function differences(after: readonly number[], before: readonly number[]): number[] {
  return after.map((count, index) => count - (before[index] ?? 0));
}
