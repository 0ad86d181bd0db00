import { ProdropError } from "../../core/errors.js";
import type { Settings } from "../../resolve/settings.js";
import { readTags } from "../../resolve/supar/read-tags.js";
import { orderOf } from "../../resolve/supar/settings.js";
import { sum } from "../counts.js";
import { differences, type Estimate, estimate } from "./bootstrap.js";
import { countScored, type LabelledText } from "./corpus.js";
import { type ReadText, runSupar } from "./observe.js";
import { searchOrder } from "./search-order.js";

const FOLDS = 5;

export interface Tuning {
  readonly formatVersion: 1;
  readonly seed: number;
  /** Those that have a zero to score. */
  readonly documents: number;
  readonly zeros: number;
  /** Each document was scored under an order found on the other folds. */
  readonly heldOut: {
    readonly folds: number;
    readonly before: Estimate;
    readonly after: Estimate;
    readonly gain: Estimate;
  };
  /** Whether tuning did better on unseen documents. */
  readonly improves: boolean;
  /** The given settings, with the order found on all the documents if tuning `improves`, and else the starting one. */
  readonly settings: Settings;
}

/** Searches for the order of preferences under which `supar`, as `resolve` runs it, gets most zeros right. */
export function tune(corpus: readonly LabelledText[], settings: Settings, seed: number): Tuning {
  const texts = corpus
    .filter((text) => countScored(text) > 0)
    .map((text): ReadText => ({ ...text, discourse: readTags(text.parsed, settings) }));
  if (texts.length < 2) {
    const problem = `Tuning needs two documents with anaphoric third-person zeros, and the corpus has ${texts.length}.`;
    throw new ProdropError("invalid-input", `${problem} In CoNLL-U, start each with a # newdoc line.`);
  }
  const folds = Math.min(FOLDS, texts.length);
  const orders = Array.from({ length: folds }, (_, fold) => {
    const seen = texts.filter((_, index) => index % folds !== fold);
    return searchOrder(seen, settings, seed);
  });
  const zeros = texts.map(countScored);
  const before = texts.map((text) => runSupar(text, settings));
  const after = texts.map((text, index) => runSupar(text, { ...settings, preferences: orders[index % folds] }));
  const improves = sum(after, Number) > sum(before, Number);
  const preferences = improves ? searchOrder(texts, settings, seed) : orderOf(settings);
  return {
    formatVersion: 1,
    seed,
    documents: texts.length,
    zeros: sum(zeros, Number),
    heldOut: {
      folds,
      before: estimate(before, zeros, seed),
      after: estimate(after, zeros, seed),
      gain: estimate(differences(after, before), zeros, seed),
    },
    improves,
    settings: { formatVersion: 1, ...settings, preferences },
  };
}
