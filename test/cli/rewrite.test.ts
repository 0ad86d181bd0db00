import { expect, it } from "vitest";
import { folderWith, jsonLines, type RunOptions, start } from "./spawn.js";

const prodrop = (args: string[], options?: RunOptions) =>
  start("../../src/cli/main.ts", args, { input: "", ...options }).finished;
const rewrite = (args: string[], options?: RunOptions) =>
  prodrop(["rewrite", "--min-confidence", "0", "-j", "1", ...args], options);
const SLOW = 120_000;
const SRT =
  "\uFEFF1\r\n00:00:01,000 --> 00:00:02,000\r\nAna llegó\r\n\r\n2\r\n00:00:02,000 --> 00:00:03,000\r\ntarde. <i>Estaba</i> cansada.\r\n";

it(
  "gives back each file as it was saved, but for the names",
  async () => {
    const text = `\uFEFF${"Ana llegó tarde.\r\nEstaba  cansada.\r\n".normalize("NFD")}`;
    const vtt = `WEBVTT\n\nNOTE Estaba aquí\n\n00:01.000 --> 00:02.000 line:0\nAna llegó tarde.\n\n00:02.000 --> 00:03.000\n<v Luis>Estaba cansada.\n`;
    const { stdout, status } = await rewrite(["a.txt", "b.srt", "c.vtt"], {
      cwd: folderWith({ "a.txt": text, "b.srt": SRT, "c.vtt": vtt }),
    });
    expect([status, stdout]).toEqual([0, (text + SRT + vtt).replace(/(?<!NOTE )Estaba/g, "Ana estaba")]);
  },
  SLOW,
);

it(
  "reads chunks and writes edits in code points, and reports a record without chunks",
  async () => {
    const parts = [
      { start: 0, end: 18 },
      { start: 19, end: 34 },
    ];
    const input = jsonLines([
      { id: 1, text: "🙂 Ana llegó tarde. Estaba cansada.", parts },
      { id: 2, text: "Ana llegó." },
    ]);
    const { stdout, stderr, status } = await rewrite(
      ["--from", "jsonl", "--chunks", "parts", "--offsets", "codepoints"],
      { input },
    );
    expect(JSON.parse(stdout)).toMatchObject({
      id: 1,
      edits: [{ start: 19, end: 25, replacement: "Ana estaba", pronoun: { start: 19, end: 25 } }],
      chunks: ["🙂 Ana llegó tarde.", "Ana estaba cansada."],
      meta: { parts },
    });
    expect([status, stderr]).toEqual([3, expect.stringMatching(/stdin:2: The record lacks the field/)]);
  },
  SLOW,
);

it(
  "resolves subtitles with offsets into the file, and English forms",
  async () => {
    const { stdout } = await prodrop(["resolve", "--from", "srt", "-f", "json"], { input: SRT });
    const pronoun = {
      start: SRT.indexOf("Estaba"),
      text: "Estaba",
      english: "she",
      antecedent: { start: SRT.indexOf("Ana") },
    };
    expect(JSON.parse(stdout)).toMatchObject({ text: SRT, pronouns: [pronoun] });
  },
  SLOW,
);

it.each([
  [["--min-confidence", "80"], /from 0 to 1/],
  [["--resolver", "supar"], /--min-confidence cannot be 0.*supar gives no confidence/],
  [["--mode", "name"], /names, pronouns/],
  [["--chunks", "parts"], /JSON Lines/],
])(
  "refuses %j",
  async (args, message) => {
    expect(await rewrite(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  },
  SLOW,
);
