import type { Features } from "../../core/syntax.js";
import type { TagHead } from "./labels.js";

interface PlacedHead extends TagHead {
  readonly offset: number;
}

/** Reads one slot's row of the `tags` output, in which the heads' scores stand side by side. */
export class TagReader {
  readonly #heads = new Map<string, PlacedHead>();
  readonly #features: readonly PlacedHead[];
  /** Words with the same features share one object. */
  readonly #knownFeatures = new Map<string, Features>();

  constructor(heads: readonly TagHead[]) {
    let offset = 0;
    for (const head of heads) {
      this.#heads.set(head.name, { ...head, offset });
      offset += head.values.length;
    }
    this.#features = [...this.#heads.values()].filter(({ name }) => /^[A-Z]/.test(name));
  }

  /** A head's best value; `from` 1 leaves out `_`. */
  best(name: string, scores: Float32Array, from = 0): string {
    const { offset, values } = this.#heads.get(name) as PlacedHead;
    return values[argmax(scores, offset + from, offset + values.length) - offset] ?? "_";
  }

  probability(name: string, scores: Float32Array, value: string): number {
    const { offset, values } = this.#heads.get(name) as PlacedHead;
    const own = scores[offset + values.indexOf(value)] as number;
    let total = 0;
    for (let index = 0; index < values.length; index++) total += Math.exp((scores[offset + index] as number) - own);
    return 1 / total;
  }

  features(scores: Float32Array): Features {
    const chosen = this.#features.map(({ offset, values }) => argmax(scores, offset, offset + values.length) - offset);
    const key = String.fromCharCode(...chosen);
    let feats = this.#knownFeatures.get(key);
    if (!feats) {
      const pairs = this.#features.map(({ name, values }, index) => [name, values[chosen[index] ?? 0] ?? "_"]);
      feats = Object.fromEntries(pairs.filter(([, value]) => value !== "_")) as Features;
      this.#knownFeatures.set(key, feats);
    }
    return feats;
  }
}

export function argmax(scores: Float32Array, from: number, to: number): number {
  let best = from;
  for (let index = from + 1; index < to; index++)
    if ((scores[index] as number) > (scores[best] as number)) best = index;
  return best;
}
