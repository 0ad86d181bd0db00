import { expect, it } from "vitest";
import { readRecords } from "../../src/read-records.js";

const TEXTS = ['Dijo "ven", y; calló.', "Vino.\nCenó."];
const RECORDS = TEXTS.map((text, at) => ({ id: `r${at}`, text, meta: { title: "Eva" } }));
const flat = RECORDS.map(({ meta, ...record }) => ({ ...record, ...meta }));
const table = (mark: string, end = "\n") =>
  [["id", "text", "title"], ...flat.map(({ id, text, title }) => [id, `"${text.replaceAll('"', '""')}"`, title])]
    .map((cells) => cells.join(mark) + end)
    .join("");

it.each([
  ["jsonl", flat.map((record) => JSON.stringify(record)).join("\r\n")],
  ["json", flat.map((record) => JSON.stringify(record)).join("\n")],
  ["json", `\uFEFF${JSON.stringify(flat, null, 2)}`],
  ["csv", table(",")],
  ["csv", `\uFEFFsep=;\r\n${table(";", "\r\n")};;\r\n`],
  ["csv", `Mis frases,,\n\n${table(", ").replace("id, text", "ID, Text")}`],
  ["tsv", table("\t")],
] as const)("reads the same records from %s (%#)", async (from, source) => {
  expect(await readRecords(source, { from })).toEqual(RECORDS);
});

it("reads TSV that has no quoting, and names a row without an id by its line", async () => {
  expect(await readRecords('frase\tn\n"Ven," dijo.\t1\n\n"Ya\t2', { from: "tsv", textField: "frase" })).toEqual([
    { id: "records:2", text: '"Ven," dijo.', meta: { n: "1" } },
    { id: "records:4", text: '"Ya', meta: { n: "2" } },
  ]);
});

it.each([
  ["id,frase\n1,Vino.\n2,Cenó.", /:1: No column is named "text".*id,frase.*--text-field/],
  ['id,text\n1,"Vino.\nYa."\n2,Sí, cenó.', /:4: This row has more cells/],
  ['id,text\n1,"Vino.\n2,"Cenó."', /:2: A quotation mark/],
  ['[{"text": "Vino."}, {"frase": "Cenó."}]', /:2: The record's "text" is missing/],
  ['[{"text": "Vino."},', /not JSON/],
  ["Vino.", /Name the records' format/],
])("refuses %j with its cause", (source, message) => expect(readRecords(source)).rejects.toThrow(message));
