// With the model, through the library, the command and the server.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Document } from "@langchain/core/documents";
import { expect, test } from "vitest";
import { load } from "../../src/index.js";
import { ProdropTransformer } from "../../src/langchain.js";
import { perform } from "../../src/server/operations.js";
import { folderWith, jsonLines, start } from "../cli/spawn.js";

const LIFE = "Nació en Lugo en 1907. Estudió medicina en Madrid.";
const resolver = await load({ threads: 1 });
const who = ({ pronouns, entities }) => pronouns.map(({ entity }) => entities[entity].name);
const prodrop = (args: string[], files: Record<string, string>) => {
  const cwd = folderWith(files);
  return start("../../src/cli/main.ts", [...args, "-j", "1"], { cwd, input: "" }).finished.then((run) => ({
    ...run,
    cwd,
  }));
};

test.each([
  [LIFE, { known: { topic: "Rosa Gil" } }],
  [LIFE, { title: "Rosa Gil" }],
  [`<html><head><title>Rosa Gil | Diario</title></head><body><p>${LIFE}</p></body></html>`, {}],
])("a topic or title names the entity, and is nowhere in the offsets: %s %j", async (text, options) => {
  const document = await resolver.resolve(text, { ...options, language: "es", explain: true, words: true });
  expect(who(document)).toEqual(["Rosa Gil", "Rosa Gil"]);
  expect(document.pronouns[0]).toMatchObject({ start: text.indexOf("Nació"), antecedent: null });
  expect(document.sentences).toHaveLength(2);
  expect(JSON.stringify(document)).not.toMatch(/"start":-/);
});

test("a text that is read takes corrections at the offsets of its source", async () => {
  const text = `<p class="a">${LIFE.replace("ó", "&oacute;")}</p>`;
  const read = await resolver.read(text, { from: "html", language: "es", known: { topic: "Rosa Gil" } });
  const { start, end } = (await read.resolve()).pronouns[0];
  const known = { links: [{ start, end, entity: "Tomás" }] };
  expect(who(await read.resolve({ known }))).toEqual(["Tomás", "Tomás"]);
  expect((await read.rewrite({ known })).text).toContain('<p class="a">Tomás naci&oacute; en Lugo');
  expect(who(await read.resolve({ known: { topic: "Eva" } }))).toEqual(["Eva", "Eva"]);
  await expect(read.resolve({ known: { links: [{ start: 3, end: 8, entity: null }] } })).rejects.toThrow(
    "fits no word",
  );
});

test("facts are refused by a rule-based resolver, and before the model runs where they can be", async () => {
  await expect(resolver.resolve(LIFE, { resolver: "supar", known: {} })).rejects.toThrow(
    "supar cannot use known facts",
  );
  const onProgress = () => expect.unreachable();
  const known = { links: [{ start: 0, end: 999, entity: null }] };
  await expect(resolver.resolve(LIFE, { known, onProgress })).rejects.toThrow("is no part of the text");
});

test("the server counts places in code points when asked", async () => {
  const known = { links: [{ start: 4, end: 9, text: "Nació", pronoun: true, entity: "Eva" }] };
  const body = { text: `😀😀\n\n${LIFE}`, language: "es", offsets: "codepoints", known };
  const answer = await perform(resolver, { operation: "resolve", body }, new AbortController().signal);
  expect(answer.pronouns[0]).toMatchObject({ start: 4, pinned: true });
});

test("a LangChain document's title is passed on", async () => {
  const rewrite = async (_: string, { title = "none" }) => ({ text: title, edits: [] });
  const documents = [{ title: "Rosa Gil" }, {}].map((metadata) => new Document({ pageContent: LIFE, metadata }));
  const results = await new ProdropTransformer({ rewrite }).invoke(documents);
  expect(results.map(({ pageContent }) => pageContent)).toEqual(["Rosa Gil", "none"]);
});

test("a record's facts outrank the file's, and bad ones cost only their record", async () => {
  const facts = [
    { topic: "Eva" },
    '{"topic": "Ana"}',
    undefined,
    { links: [{ start: 1, end: 3, entity: null }] },
    { tpoic: "" },
  ];
  const { status, stdout, stderr } = await prodrop(
    ["resolve", "a.jsonl", "-f", "json", "--known", "k.json", "--known-field", "facts"],
    { "a.jsonl": jsonLines(facts.map((facts) => ({ text: LIFE, facts }))), "k.json": '{"topic": "Rosa"}' },
  );
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => who(JSON.parse(line))[0]),
  ).toEqual(["Eva", "Ana", "Rosa"]);
  expect(stderr).toMatch(
    /a.jsonl:3: .*no field "facts".*a.jsonl:4: known.links\[0\].*cuts a word.*a.jsonl:5: .*"known.tpoic"/s,
  );
  expect(status).toBe(3);
});

test.each([
  [["a.txt", "-o", "k.json"], "would overwrite the file k.json"],
  [["a.txt", "b.txt"], "there are several documents"],
  [["a.txt", "--known-field", "facts"], "names a field of records"],
])("the command refuses --known with %j", async (args, cause) => {
  const facts = '{"links": [{"start": 0, "end": 5, "entity": "Eva"}]}';
  const run = await prodrop(["resolve", "--known", "k.json", ...args], {
    "a.txt": LIFE,
    "b.txt": LIFE,
    "k.json": facts,
  });
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(readFileSync(join(run.cwd, "k.json"), "utf8")).toBe(facts);
});
