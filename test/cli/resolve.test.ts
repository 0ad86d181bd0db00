import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import type { Document } from "../../src/core/document.js";
import { folderWith, jsonLines, type RunOptions, start } from "./spawn.js";

const prodrop = (args: string[], options?: RunOptions) => start("../../src/cli/main.ts", args, options);
const resolve = (args: string[], options?: RunOptions) =>
  prodrop(["resolve", ...args], { input: "", ...options }).finished;
const documents = (output: string): Document[] => output.match(/.+/g)?.map((line) => JSON.parse(line)) ?? [];

const SPANISH = "Ana llegó. Estaba cansada.";
const TURKISH = "Ayşe geldi. Hemen uyudu.";
const CONLLU = `1 Ana Ana PROPN _ Gender=Fem|Number=Sing 2 nsubj _ _
2 llegó llegar VERB _ Mood=Ind|Number=Sing|Person=3|VerbForm=Fin 0 root _ _

1 Sonrió sonreír VERB _ Mood=Ind|Number=Sing|Person=3|VerbForm=Fin 0 root _ _
`.replaceAll(" ", "\t");

describe("with the model", () => {
  it("resolves files and standard input in order, each in its own language", async () => {
    const cwd = folderWith({ "cuento.txt": SPANISH });
    const { status, stdout, stderr } = await resolve(["cuento.txt", "-"], { cwd, input: TURKISH });
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).toMatch(/^# cuento.txt\n.*\n {2}Estaba → Ana .*\n\n# stdin\n.*\n {2}uyudu → Ayşe /s);
  });

  it("writes a JSON line for each good record, with its other fields and offsets in code points", async () => {
    const records = [{ id: 7, text: `🙂 ${SPANISH}`, year: 1999 }, { text: "She was tired." }, { id: "", text: "" }];
    const cwd = folderWith({ "a.jsonl": `\uFEFF${jsonLines(records)}` });
    const { status, stdout, stderr } = await resolve(["a.jsonl", "-f", "json", "--offsets", "codepoints"], { cwd });
    expect(documents(stdout)).toMatchObject([
      { id: 7, offsets: "codepoints", meta: { year: 1999 }, pronouns: [{ text: "Estaba", start: 13, end: 19 }] },
      { id: "", sentences: [], pronouns: [], entities: [] },
    ]);
    expect([status, stderr]).toEqual([3, expect.stringMatching(/^prodrop: a.jsonl:2: .*neither Spanish nor Turkish/)]);
  });

  it("gives offsets into a file as it was saved", async () => {
    const text = `\uFEFF${SPANISH.normalize("NFD").replace(". ", ".\r\n")}`;
    const input = Buffer.from(text, "utf16le");
    const { stdout } = await resolve(["--encoding", "utf-16le", "--format", "json"], { input });
    const pronouns = [{ start: text.indexOf("Estaba"), antecedent: { start: 1, end: 4 } }];
    expect(documents(stdout)).toMatchObject([{ id: null, text, pronouns }]);
  });
});

describe("on CoNLL-U, with a rule-based resolver and no model", () => {
  const args = ["--from", "conllu", "--lang", "es", "--resolver", "hobbs", "--model", "nowhere"];

  it("writes CoNLL-U with the zero in it", async () => {
    const { stdout } = await resolve([...args, "--format", "conllu"], { input: CONLLU });
    expect(stdout).toMatch(/^\d\.1\t.*\t1:nsubj\tEntity=/m);
  });

  it("colours only when asked to, off a terminal", async () => {
    const coloured = await resolve(args, { input: CONLLU, env: { FORCE_COLOR: "1" } });
    const plain = await resolve(args, { input: CONLLU, env: { NO_COLOR: "1" } });
    expect(coloured.stdout).toContain("\x1b[32mAna");
    expect(plain.stdout).toBe("Sonrió\n  Sonrió → Ana  [dropped subject, “she”]\n");
  });
});

it("writes several CoNLL-U files as one, in which no sentence id repeats", async () => {
  const numbered = `# sent_id = 0\n${CONLLU}`;
  const cwd = folderWith({ "a.conllu": numbered, "b.conllu": numbered });
  const { stdout } = await resolve(["a.conllu", "b.conllu", "-f", "conllu", "-l", "es", "-r", "supar"], { cwd });
  expect(stdout.match(/(?<=sent_id = )0.*/g)).toEqual(["0", "0-2"]);
});

it("remembers the sentence ids of an interrupted run", async () => {
  const numbered = `# sent_id = 0\n${CONLLU}`;
  const cwd = folderWith({ "a.conllu": numbered });
  const read = (name: string) => readFileSync(join(cwd, name), "utf8");
  const args = "resolve a.conllu - --from conllu -l es -r supar -o out.conllu --resume".split(" ");
  const killed = prodrop(args, { cwd });
  await expect.poll(() => read("out.conllu.checkpoint"), { timeout: 60_000 }).toContain('"pieces":1');
  killed.child.kill("SIGKILL");
  await killed.finished;
  expect((await prodrop(args, { cwd, input: numbered }).finished).stderr).toContain("Resuming");
  expect(read("out.conllu").match(/(?<=sent_id = )0.*/g)).toEqual(["0", "0-2"]);
});

it("gives an empty result for empty text", async () => {
  expect(await resolve([])).toEqual({ status: 0, stdout: "", stderr: "" });
});

it("takes a closed pipe quietly", async () => {
  const input = jsonLines(Array(20_000).fill({ text: "" }));
  const { child, finished } = prodrop(["resolve", "--from", "jsonl", "-f", "json", "-j", "1"], { input });
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await finished).toMatchObject({ status: 0, stderr: "" });
});

it("shows examples in its help", async () => {
  expect(await resolve(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("| prodrop resolve") });
});

it.each([
  ["latin.txt", 1, /latin.txt: This is not valid utf-8.*--encoding/],
  ["broken.conllu", 1, /broken.conllu:2: /],
  ["absent.txt", 1, /Cannot read absent.txt: no such file/],
  ["a.txt --model nowhere", 1, /Cannot read nowhere/],
  ["a.txt --lang en", 2, /--lang en does not go with text input.*--from trees/],
  ["a.txt --format xml", 2, /Use one of: text, json, conllu/],
  ["a.txt --resolver magic", 2, /Use one of: neural, /],
  ["a.txt --settings typo.json", 2, /typo.json: .*"selektion".*selection/],
  ["a.txt --resume", 2, /--resume needs --output/],
])("answers `resolve %s` in one line", async (args, status, message) => {
  const cwd = folderWith({
    "a.txt": SPANISH,
    "latin.txt": Buffer.from(SPANISH, "latin1"),
    "broken.conllu": CONLLU.replace("\tllegar", ""),
    "typo.json": '{"selektion": {}}',
  });
  const result = await resolve(args.split(" "), { cwd });
  expect(result).toEqual({ status, stdout: "", stderr: expect.stringMatching(/^prodrop: .*\n$/) });
  expect(result.stderr).toMatch(message);
});
