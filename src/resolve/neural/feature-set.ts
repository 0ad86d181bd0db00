/** A categorical feature. A value that is not listed counts as the first. */
export interface Feature<Input> {
  readonly values: readonly string[];
  readonly of: (input: Input) => number;
}

export function oneOfValues<Input>(values: string, of: (input: Input) => string | null | undefined): Feature<Input> {
  const listed = ["other", ...values.split(" ")];
  const positions = new Map<unknown, number>(listed.map((value, position) => [value, position]));
  return { values: listed, of: (input) => positions.get(of(input)) ?? 0 };
}

export function flag<Input>(of: (input: Input) => unknown): Feature<Input> {
  return { values: ["no", "yes"], of: (input) => (of(input) ? 1 : 0) };
}

/** Buckets a number by the greatest of `starts` that it reaches. */
export function buckets<Input>(starts: readonly number[], of: (input: Input) => number): Feature<Input> {
  const values = starts.map((start, index) => (starts[index + 1] === start + 1 ? `${start}` : `${start}+`));
  return {
    values,
    of: (input) => {
      const value = of(input);
      let position = 0;
      while (value >= (starts[position + 1] ?? Infinity)) position++;
      return position;
    },
  };
}

/** Features as the columns of a one-hot row. A trained model depends on their order: add new ones at the end. */
export class FeatureSet<Input> {
  readonly #features: readonly (Feature<Input> & { offset: number })[];
  readonly #names: string[] = [];

  constructor(
    readonly width: number,
    features: Readonly<Record<string, Feature<Input>>>,
  ) {
    this.#features = Object.entries(features).map(([name, feature]) => {
      const offset = this.#names.length;
      this.#names.push(...feature.values.map((value) => `${name}=${value}`));
      return { ...feature, offset };
    });
    if (this.#names.length > width) throw new RangeError(`${this.#names.length} feature values in ${width} columns`);
  }

  columns(input: Input): number[] {
    return this.#features.map((feature) => feature.offset + feature.of(input));
  }

  write(input: Input, rows: Uint8Array, row: number): void {
    for (const feature of this.#features) rows[row * this.width + feature.offset + feature.of(input)] = 1;
  }

  /** The features that say something of the input, as `name=value`. */
  describe(input: Input): string[] {
    return this.columns(input).flatMap((column) => {
      const name = this.#names[column] ?? "";
      return /=(other|no)$/.test(name) ? [] : [name];
    });
  }
}
