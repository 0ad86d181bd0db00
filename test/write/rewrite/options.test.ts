import { expect, it } from "vitest";
import { type RewriteOptions, rewrite } from "../../../src/write/rewrite/rewrite.js";
import { linked } from "../../helpers/linked.js";
import { parse } from "../../helpers/parse.js";
import { ANA, verb } from "./sentences.js";

const parsed = parse(
  "es",
  `${ANA} | ${["Comió=comer", "Leyó=leer", "Salió=salir"].map((one) => `${verb(one)} ./PUNCT/1:punct`).join(" | ")}`,
);
const answers = { Comió: "Ana", Leyó: "Ana", Salió: "Ana" };
const run = (options: RewriteOptions, confidence: number | null = null) =>
  rewrite(linked(parsed, answers, confidence), options);

it("gives each edit with its offsets, pronoun and entity", () => {
  const span = { start: 11, end: 16 };
  expect(run({}, 0.98765).edits[0]).toEqual({
    ...span,
    replacement: "Ana comió",
    pronoun: span,
    entity: 0,
    confidence: 0.988,
  });
});

it("skips links below the threshold, and takes all of a rule-based resolver's", () => {
  expect([0.59, 0.6, null].map((confidence) => run({ minConfidence: 0.6 }, confidence).edits.length)).toEqual([
    0, 3, 3,
  ]);
});

it("names an entity once in each chunk that lacks it", () => {
  const { text, chunks } = run({
    chunks: [
      { start: 0, end: 17 },
      { start: 18, end: 30 },
    ],
  });
  expect(text).toBe("Ana llegó. Comió. Ana leyó. Salió.");
  expect(chunks).toEqual(["Ana llegó. Comió.", "Ana leyó. Salió."]);
});

it("serves each of two chunks that overlap", () => {
  const { chunks } = run({
    chunks: [
      { start: 11, end: 23 },
      { start: 18, end: 30 },
    ],
  });
  expect(chunks).toEqual(["Ana comió. Ana leyó.", "Ana leyó. Salió."]);
});
