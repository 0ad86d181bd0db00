import { expect, it } from "vitest";
import { paragraph, run, wordFile } from "../read/word-file.js";
import { unit, xliff1 } from "../read/xliff-files.js";
import { folderWith, type RunOptions, start } from "./spawn.js";

const prodrop = (args: string, options: RunOptions) =>
  start("../../src/cli/main.ts", args.split(" "), { input: "", ...options }).finished;
const lines = (output: string) => output.match(/.+/g)?.map((line) => JSON.parse(line));
const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le");
const SLOW = 120_000;

const [FIRST, SECOND] = ["Ana llegó tarde.", "Estaba cansada."];
const WORD = wordFile(paragraph(run("Ana"), "Title") + paragraph(run(`${FIRST} ${SECOND}`)));

it(
  "resolves each record apart, from any format and in UTF-16 too, and goes on after a broken file",
  async () => {
    const records = [{ frase: FIRST }, { frase: SECOND, title: "Vida" }];
    const cwd = folderWith({
      "a.json": JSON.stringify(records, null, 2),
      "b.csv": "id,otra\n1,a\n",
      "c.tsv": utf16(`frase\ttitle\r\n${FIRST}\t\r\n${SECOND}\tVida\r\n`),
      "d.json": utf16(records.map((record) => JSON.stringify(record)).join("\n")),
    });
    const { stdout, stderr, status } = await prodrop("resolve a.json b.csv c.tsv d.json --text-field frase -f json", {
      cwd,
    });
    const pair = (first: string, second: string) => [
      { id: first, text: FIRST },
      { id: second, title: "Vida", pronouns: [{ text: "Estaba", antecedent: null }] },
    ];
    expect(lines(stdout)).toMatchObject([
      ...pair("a.json:1", "a.json:2"),
      ...pair("c.tsv:2", "c.tsv:3"),
      ...pair("d.json:1", "d.json:2"),
    ]);
    expect([status, stderr]).toEqual([3, expect.stringContaining('b.csv:1: No column is named "frase"')]);
  },
  SLOW,
);

it(
  "resolves Word and HTML, with offsets into the page, and warns of another language",
  async () => {
    const page = `<p>🙂 <b>A</b>na llegó tarde. ${SECOND}<p>Zeynep dün okula gitti.`;
    const cwd = folderWith({ "a.docx": WORD, "b.html": page });
    const { stdout, stderr, status } = await prodrop("resolve a.docx b.html -f json --offsets codepoints", { cwd });
    expect(lines(stdout)).toMatchObject([
      { title: "Ana", pronouns: [{ text: "Estaba", antecedent: { text: "Ana" } }] },
      {
        text: page,
        pronouns: [{ start: page.indexOf("Estaba") - 1, antecedent: { text: "A</b>na", prose: "Ana" } }],
        warnings: [{ code: "other-language", start: page.indexOf("Zeynep") - 1 }],
      },
    ]);
    expect([status, stderr]).toEqual([0, expect.stringMatching(/b.html: The passage “Zeynep.*--lang tr/)]);
  },
  SLOW,
);

it(
  "rewrites the chunks of a record around its code",
  async () => {
    const text = `${FIRST}\n\n\`\`\`\n${SECOND}\n\`\`\`\n\n${SECOND}`;
    const input = JSON.stringify({ text, parts: [{ start: FIRST.length, end: text.length }] });
    const { stdout } = await prodrop("rewrite --from jsonl --chunks parts --min-confidence 0", { input });
    expect(JSON.parse(stdout).chunks).toEqual([`\n\n\`\`\`\n${SECOND}\n\`\`\`\n\nAna estaba cansada.`]);
  },
  SLOW,
);

it(
  "marks a page as UTF-8 once it is no longer in the encoding that it declares",
  async () => {
    const page = `<meta charset="windows-1252"><p>${FIRST}`;
    const input = Buffer.from(page, "latin1");
    expect((await prodrop("rewrite --from html --encoding windows-1252", { input })).stdout).toBe(`\uFEFF${page}`);
  },
  SLOW,
);

it.each([
  ["rewrite", WORD, /stdin: A Word document can be resolved, but not rewritten/],
  ["resolve", "%PDF-1.7\n", /stdin: This is a PDF file/],
  ["rewrite", `id,text\n1,${FIRST}\n`, /stdin: This is CSV.*--from csv/],
])(
  "`%s` refuses what it cannot take (%#)",
  async (command, input, message) => {
    expect(await prodrop(command, { input })).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  },
  SLOW,
);

it(
  "writes one table for several files, and notes only under the input's extension",
  async () => {
    const source = xliff1(unit(FIRST), unit(SECOND));
    const cwd = folderWith({ "a.xlf": source, "b.txt": `${FIRST} ${SECOND}` });
    const [table, notes, refused] = [
      await prodrop("resolve a.xlf b.txt -r proximity -f csv -j 1", { cwd }),
      await prodrop("resolve a.xlf -r proximity -f notes", { cwd }),
      await prodrop("resolve a.xlf -f notes -o notes.srt", { cwd }),
    ];
    expect(table.stdout.split("\r\n").map((row) => row.split(",", 7).join())).toEqual([
      "\uFEFFdocument,segment,time,speaker,word,kind,who",
      '"a.xlf","u",,,"Estaba",dropped subject,"Ana"',
      '"b.txt","2",,,"Estaba",dropped subject,"Ana"',
      "",
    ]);
    expect(notes.stdout.replace(/<note [^>]*>Estaba → Ana[^<]*<\/note>/, "¶").split("¶")).toEqual(
      source.split(/(?<=cansada\.<\/source>)/),
    );
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("cannot write .srt") });
  },
  SLOW,
);

it(
  "lists the entities of a record's chunks, in code points",
  async () => {
    const text = `😀 ${FIRST} ${SECOND}`;
    const input = JSON.stringify({ text, parts: [{ start: 19, end: 34 }] });
    const args = "rewrite --from jsonl --mode entities --chunks parts --offsets codepoints -r proximity";
    const entities = [{ name: "Ana", named: false, confidence: null }];
    expect(lines((await prodrop(args, { input })).stdout)).toMatchObject([
      { text, edits: [], chunks: [SECOND], passages: [{ start: 19, end: 34, entities }] },
    ]);
  },
  SLOW,
);

it(
  "warns of a mistyped entity, and scores the file",
  async () => {
    const cwd = folderWith({ "a.txt": "=== one\n[Ana|e1] llegó tarde. [Estaba|s3=e11] cansada." });
    expect(await prodrop("eval a.txt -r proximity", { cwd })).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^prodrop: a.txt: one: e11 is on no noun phrase/),
    });
  },
  SLOW,
);
