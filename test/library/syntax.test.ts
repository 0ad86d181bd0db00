import { expect, test } from "vitest";
import { load } from "../../src/index.js";
import { readConllu } from "../../src/read/conllu/read.js";
import { start } from "../cli/spawn.js";

const resolver = await load({ threads: 1 });
const TEXT = "Ana llegó. Quiso verlo.";

test("words and CoNLL-U come only on request", async () => {
  const document = await resolver.resolve(TEXT);
  expect(document.sentences).toEqual([
    { start: 0, end: 10 },
    { start: 11, end: 23 },
  ]);
  expect(document).not.toHaveProperty("conllu");
});

test("words have their own letters, tags and tree", async () => {
  const [first, second] = (await resolver.resolve(TEXT, { words: true })).sentences;
  expect(first?.words?.slice(0, 2)).toMatchObject([
    { id: 1, form: "Ana", upos: "PROPN", head: 2, deprel: "nsubj" },
    { id: 2, lemma: "llegar", feats: { Person: "3" }, head: 0 },
  ]);
  expect(second?.words?.map(({ start, end }) => TEXT.slice(start, end))).toEqual(["Quiso", "ver", "lo", "."]);
});

test("the CoNLL-U is the command's", async () => {
  const { stdout } = await start("../../src/cli/main.ts", ["resolve", "--format", "conllu"], { input: TEXT }).finished;
  expect((await resolver.resolve(TEXT, { conllu: true })).conllu).toBe(stdout);
});

test("the documents of one call join into a file in which no id repeats", async () => {
  const { conllu = "" } = await resolver.resolve(TEXT, { conllu: true });
  const documents = await resolver.resolveConllu(conllu + conllu, { conllu: true });
  const read = readConllu(documents.map((document) => document.conllu).join(""), { file: "joined" });
  const [first = [], second = []] = read.map(({ mentions }) => mentions.map(({ entity }) => entity));
  expect(new Set(read.flatMap(({ sentences }) => sentences.map(({ id }) => id))).size).toBe(4);
  expect([second.length > 0, second.filter((entity) => first.includes(entity))]).toEqual([true, []]);
});
