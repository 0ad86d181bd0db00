import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { conllu } from "../helpers/conllu.js";
import { folderWith, start } from "./spawn.js";

const withZeroFor = (entity: string) =>
  conllu(`
    # newdoc id = a
    1 Pedro Pedro PROPN _ _ 2 nsubj _ Entity=(e1--1)
    2 vio ver VERB _ Number=Sing|Person=3|VerbForm=Fin 0 root
    3 a a ADP _ _ 4 case
    4 Ana Ana PROPN _ _ 2 obj _ Entity=(e2--1)|SpaceAfter=No
    5 . . PUNCT _ _ 2 punct

    0.1 _ _ PRON _ Person=3 _ _ 1:nsubj Entity=(${entity}--1)
    1 Sonreía sonreír VERB _ Number=Sing|Person=3|VerbForm=Fin 0 root _ SpaceAfter=No
    2 . . PUNCT _ _ 1 punct`);

const FILES = {
  "pedro.conllu": withZeroFor("e1"),
  "ana.conllu": withZeroFor("e2"),
  "both.conllu": withZeroFor("e1") + withZeroFor("e2"),
  "ana.txt": "Pedro vio a [Ana|e1]. [Sonreía|s3=e1].",
  "plain.txt": "Pedro vio a Ana.",
};

async function evaluate(args: string) {
  const cwd = folderWith(FILES);
  return { cwd, ...(await start("../../src/cli/main.ts", ["eval", ...args.split(" ")], { cwd }).finished) };
}

test("scores another tool's file, pooling the gold files", async () => {
  const { stdout } = await evaluate("pedro.conllu pedro.conllu --system both.conllu --format json");
  expect(JSON.parse(stdout)).toMatchObject({
    documents: 2,
    detection: { f1: 100 },
    rightName: { zeros: { f1: 50 } },
    conll: { f1: (50 + 62.5 + 75) / 3 },
    las: { f1: 100 },
  });
});

test("prints tables and writes the errors", async () => {
  const { stdout, cwd } = await evaluate("ana.txt --system pedro.conllu --errors errors.jsonl");
  expect(stdout).toMatch(/Right name .*\n {2}all +0\.00 +0\.00 +0\.00 +1 +1\n {2}zeros +0\.00 +0\.00 +0\.00 +1 +1\n/);
  expect(JSON.parse(readFileSync(join(cwd, "errors.jsonl"), "utf8"))).toMatchObject({ fault: "misresolved" });
});

test("a rule-based resolver on gold trees needs no model", async () => {
  const { stdout } = await evaluate("pedro.conllu --gold-trees --resolver hobbs --model nowhere --format json");
  expect(JSON.parse(stdout)).toMatchObject({ rightName: { zeros: { f1: 100 } } });
});

test("starts from raw text", async () => {
  const { stdout } = await evaluate("pedro.conllu --format json");
  expect(JSON.parse(stdout)).toMatchObject({ tokens: { f1: 100, gold: 7 }, sentences: { f1: 100, gold: 2 } });
});

test.each([
  ["plain.txt", 1, /plain.txt: There is no annotation/],
  ["ana.conllu --system both.conllu", 1, /both.conllu: The number of documents is 2 here and 1/],
  ["ana.txt --gold-words", 2, /--gold-words needs CoNLL-U/],
])("refuses %s", async (args, status, message) => {
  expect(await evaluate(args)).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(message) });
});
