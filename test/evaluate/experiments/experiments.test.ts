import { describe, expect, it } from "vitest";
import { PREFERENCES } from "../../../src/core/explanation/preferences.js";
import { estimate } from "../../../src/evaluate/experiments/bootstrap.js";
import { labelledText } from "../../../src/evaluate/experiments/corpus.js";
import { runExperiments } from "../../../src/evaluate/experiments/experiments.js";
import { tuningText } from "../../../src/evaluate/experiments/report-text.js";
import { tune } from "../../../src/evaluate/experiments/tune.js";
import { readGold } from "../../../src/evaluate/gold.js";
import { stories } from "./corpus.js";

const read = (source: string) =>
  readGold(source, { file: "a.conllu" }).map((gold) =>
    labelledText(gold, { language: "es", text: gold.text, sentences: gold.conllu?.sentences ?? [] }),
  );

describe("experiments", async () => {
  const texts = read(stories("madre", "madre", "madre", "Ana"));
  const report = await runExperiments([{ name: "a", texts }], { settings: {}, seed: 1 });

  it("count the corpus and its verbs in the paper's convention", () => {
    expect(report.corpora).toEqual([{ name: "a", documents: 4, sentences: 16, words: 36 }]);
    expect(report.detection).toMatchObject({ omitted: { verbs: 12, success: 100 }, notOmitted: { verbs: 4 } });
    expect(report.classes).toEqual({ cataphoric: 4, exophoric: 4, anaphoric: 4 });
  });

  it("score every rule-based resolver on the anaphoric zeros", () => {
    const rows = report.resolvers.map(({ resolver, variant, knownZeros }) => [
      `${resolver} ${variant ?? ""}`.trim(),
      knownZeros?.value,
    ]);
    expect(Object.fromEntries(rows)).toEqual({
      supar: 75,
      "supar published-order": 25,
      "supar as-published": 25,
      "supar no-restrictions": 75,
      "supar tuned-per-text": 100,
      "lappin-leass": 75,
      centering: 25,
      statistical: 75,
      proximity: 75,
      hobbs: 75,
      "hobbs as-published": 75,
    });
    expect(report.resolvers[1]?.knownZeros?.lead.value).toBe(-50);
  });

  it("count candidates, and name the step that lost each right answer", () => {
    expect(report.candidates).toEqual({ before: 2, after: 2 });
    expect(report.errors).toEqual([{ step: "non-prepositional", zeros: 1 }]);
  });
});

describe("tuning", () => {
  it("finds a better order, and keeps the other settings", () => {
    const { heldOut, settings } = tune(read(stories("madre", "madre", "madre")), { asPublished: true }, 1);
    expect([heldOut.before.value, heldOut.after.value, heldOut.gain.value]).toEqual([0, 100, 100]);
    expect(settings).toMatchObject({ formatVersion: 1, asPublished: true });
    expect(new Set(settings.preferences).size).toBe(10);
  });

  it("does not score a document under an order that saw it", () => {
    expect(tune(read(stories("madre", "Ana")), {}, 1).heldOut).toMatchObject({ folds: 2, after: { value: 0 } });
  });

  it("keeps the starting order, and says so, when tuning does no better there", () => {
    const tuning = tune(read(stories("madre", "madre", "Ana")), { asPublished: true }, 1);
    expect(tuning).toMatchObject({ improves: false, settings: { preferences: PREFERENCES } });
    expect(tuningText(tuning)).toMatch(/no better on unseen documents/);
  });

  it("needs two documents", () => {
    expect(() => tune(read(stories("Ana")), {}, 1)).toThrow(/needs two documents/);
  });
});

describe("the bootstrap", () => {
  const right = Array.from({ length: 400 }, (_, index) => index % 2);
  const totals = right.map(() => 1);

  it("matches the binomial interval, and repeats under one seed", () => {
    const { value, interval } = estimate(right, totals, 1);
    expect(value).toBe(50);
    expect(Math.abs((interval?.[0] ?? 0) - 45.1)).toBeLessThan(0.8);
    expect(Math.abs((interval?.[1] ?? 0) - 54.9)).toBeLessThan(0.8);
    expect(estimate(right, totals, 1).interval).toEqual(interval);
  });

  it("gives no interval for one document", () => {
    expect(estimate([3], [4], 1)).toEqual({ value: 75, interval: null });
  });
});
