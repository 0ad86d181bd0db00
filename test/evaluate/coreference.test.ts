import fc from "fast-check";
import { expect, test } from "vitest";
import { scoreCoreference } from "../../src/evaluate/coreference.js";
import { sum, toScore } from "../../src/evaluate/counts.js";
import { bestMatching, type Edge } from "../../src/evaluate/matching.js";
import { type ConlluDocument, readConllu } from "../../src/read/conllu/read.js";
import { conllu } from "../helpers/conllu.js";

const read = (lines: string) => readConllu(conllu(lines), { file: "a" })[0] as ConlluDocument;
const score = (gold: string, system: string) => scoreCoreference(read(gold), read(system));
/** One word a character: its entity, or `.` for none. */
const words = (entities: string) =>
  [...entities].map((entity, at) => `${at + 1} w ${entity === "." ? "" : `Entity=(e${entity}--1)`}`).join("\n");

test("MUC, B³ and CEAF-e give the values worked out by their definitions", () => {
  const { muc, bcubed, ceafe } = score(words("1112222.."), words("1122.3333"));
  expect(muc).toEqual({ recalled: 2, gold: 5, precise: 2, system: 5 });
  expect(bcubed.recalled).toBeCloseTo(4 / 3 + 1 / 3 + 1 / 4 + 4 / 4);
  expect(bcubed.precise).toBeCloseTo(4 / 2 + 1 / 2 + 1 / 2 + 4 / 4);
  expect(ceafe).toEqual({ recalled: 0.8 + 0.5, gold: 2, precise: 0.8 + 0.5, system: 3 });
});

test("singletons count on neither side", () => {
  expect(toScore(score(words("112."), words("11.3")).ceafe)).toMatchObject({ f1: 100, gold: 1, system: 1 });
});

test("mentions match by head, not by span", () => {
  const gold = "1 el Entity=(e1--2\n2 mar Entity=e1)\n3 lo Entity=(e1--1)";
  expect(score(gold, "1 el\n2 mar Entity=(e1--1)\n3 lo Entity=(e1--1)").muc.recalled).toBe(1);
  expect(score(gold, gold.replace("--2", "--1")).muc.recalled).toBe(0);
});

test("zeros match by their parent, not by their place", () => {
  const zero = (parent: number) => `_ _ _ _ _ _ _ ${parent}:nsubj Entity=(e1--1)`;
  const gold = `1 Ana Entity=(e1--1)\n1.1 ${zero(3)}\n2 ya\n3 vino`;
  const moved = (parent: number) => `1 Ana Entity=(e1--1)\n2 ya\n3 vino\n3.1 ${zero(parent)}`;
  expect(score(gold, moved(3)).zero).toEqual({ recalled: 1, gold: 1, precise: 1, system: 1 });
  expect(score(gold, moved(2)).zero).toEqual({ recalled: 0, gold: 1, precise: 0, system: 1 });
});

test("the matching is as heavy as any", () => {
  const heaviest = ([edge, ...rest]: Edge<number, number>[]): number => {
    if (!edge) return 0;
    const apart = rest.filter(({ left, right }) => left !== edge.left && right !== edge.right);
    return Math.max(heaviest(rest), edge.weight + heaviest(apart));
  };
  const edge = fc.record({
    left: fc.nat(4),
    right: fc.nat(4),
    weight: fc.integer({ min: 1, max: 30 }).map((n) => n / 7),
  });
  fc.assert(
    fc.property(fc.uniqueArray(edge, { selector: ({ left, right }) => 5 * left + right }), (edges) => {
      expect(sum(bestMatching(edges), ({ weight }) => weight)).toBeCloseTo(heaviest(edges));
    }),
    { seed: 2, numRuns: 300 },
  );
});
