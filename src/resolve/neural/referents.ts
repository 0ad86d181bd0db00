import type { Option, Pointer } from "./pointers.js";

const KEPT = 16;

/** The probability of each end of a mention's chain, likeliest first: a phrase, or a pronoun that has no antecedent. */
export type Referents = ReadonlyMap<Pointer, number>;

/** Follows every pointer through other pronouns at once, so that two weak routes to one name add up. */
export class Routes {
  /** No route passes through a phrase, so those are not kept. */
  readonly #followed: (Referents | undefined)[] = [];

  constructor(private readonly pointers: readonly Pointer[]) {
    for (const [index, { isPhrase }] of pointers.entries()) this.#followed.push(isPhrase ? undefined : this.of(index));
  }

  of(index: number): Referents {
    const pointer = this.pointers[index] as Pointer;
    return this.#followed[index] ?? this.ends(pointer.options, [[pointer, pointer.none]]);
  }

  ends(options: readonly Option[], known: readonly [Pointer, number][] = []): Referents {
    const ends = new Map(known);
    const add = (end: Pointer, probability: number) => ends.set(end, (ends.get(end) ?? 0) + probability);
    for (const { target, probability } of options) {
      const reached = this.pointers[target] as Pointer;
      if (reached.isPhrase) add(reached, probability);
      else for (const [end, share] of this.#followed[target] ?? []) add(end, probability * share);
    }
    const likeliest = [...ends].sort((a, b) => b[1] - a[1]).slice(0, KEPT);
    const total = likeliest.reduce((sum, [, probability]) => sum + probability, 0) || 1;
    return new Map(likeliest.map(([end, probability]) => [end, probability / total]));
  }
}
