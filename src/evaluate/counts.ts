/** The two fractions behind an F1. They add up over documents, so samples of documents can be rescored. */
export interface Counts {
  /** Recall is `recalled / gold`. */
  readonly recalled: number;
  readonly gold: number;
  /** Precision is `precise / system`. `precise` differs from `recalled` only in MUC and B³. */
  readonly precise: number;
  readonly system: number;
}

/** Percentages, 0 where there is nothing to divide by, and the numbers that they divide by. */
export interface Score {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
  readonly gold: number;
  readonly system: number;
}

export function counts(right: number, gold: number, system: number): Counts {
  return { recalled: right, gold, precise: right, system };
}

export function sum<T>(items: Iterable<T>, value: (item: T) => number | boolean): number {
  let total = 0;
  for (const item of items) total += Number(value(item));
  return total;
}

export function addCounts(all: readonly Counts[]): Counts {
  const total = (field: keyof Counts) => sum(all, (one) => one[field]);
  return { recalled: total("recalled"), gold: total("gold"), precise: total("precise"), system: total("system") };
}

export function toScore({ recalled, gold, precise, system }: Counts): Score {
  const precision = system === 0 ? 0 : (100 * precise) / system;
  const recall = gold === 0 ? 0 : (100 * recalled) / gold;
  const f1 = precision + recall === 0 ? 0 : (2 * precision * recall) / (precision + recall);
  return { precision, recall, f1, gold, system };
}
