import { describe, expect, it } from "vitest";
import { formatOfText } from "../../src/read/formats.js";
import { inOneLanguage } from "../../src/read/other-languages.js";
import { readProse } from "../../src/read/read-prose.js";
import { edited, sentences, speakers } from "./prose.js";

it.each([
  [
    "citation marks",
    "Eva vino.[1][2]\u200B Cenó [3, 4] sola.[nota 2]Se fue.¹",
    ["Eva vino .", "Cenó sola .", "Se fue ."],
  ],
  ["a citation in words", "Eva vino.[cita requerida] Cenó.", ["Eva vino .", "Cenó ."]],
  ["a cut word", "Ra-\r\n  món lle\u00AD\ngó tar-\nde.", ["Ramón llegó tarde ."]],
  ["a cut word in capitals", "RA-\nMÓN VINO.", ["RAMÓN VINO ."]],
  ["a cut name before another", "Ra-\nmón Gil vino ayer.", ["Ramón Gil vino ayer ."]],
  ["a cut double name", "Vino Ruiz-\nGil.", ["Vino Ruiz-Gil ."]],
  ["a typed dash", "-Ven -dijo Eva-\ny calla.", ["- Ven - dijo Eva - y calla ."]],
  ["front matter", "---\ntítulo: Vino.\n---\nCenó.", ["Cenó ."]],
  ["fences", "Vino.\n```js\nuno\n\n~~~\n```\nCenó.\n> ~~~py\n> dos\n> ~~~\nFin.", ["Vino .", "Cenó .", "Fin ."]],
  ["a fence that is cut off", "Vino.\n\n```\nuno", ["Vino ."]],
  ["indented code", 'Vino.\n\n    print("Cenó.")\n\nFin.', ["Vino .", "Fin ."]],
  ["an indented block under a heading", "# Uso\n\n    Cenó sola.\n", ["# Uso"]],
  ["inline code", "Usa `Vino. Cenó.` y ``a`b`` o <code>c</code>.", ["Usa □ y □ o □ ."]],
  ["a novel's indented paragraphs", "    Eva vino.\n\n\tCenó (sola).", ["Eva vino .", "Cenó ( sola ) ."]],
  ["rules between scenes", "---\n\nVino.\n\n~~~\n\nCenó.\n\n---", ["---", "Vino .", "~~~", "Cenó .", "---"]],
  ["backticks for apostrophes", "Ali`nin evi Van`da.", ["Ali`nin evi Van`da ."]],
])("reads plain text with %s", async (_, source, expected) => expect(await sentences(source)).toEqual(expected));

it("leaves a text without any of these as it is", async () => {
  const source = "\uFEFFEva  vino.\r\n\r\n—Dij[o] que sí, 3 m² —y se fue.";
  expect(await readProse(source)).toMatchObject({ text: source, speakers: [] });
});

it.each([
  ["Vino. Ce-\nnó sola.", "Cenó", "Eva cenó", "Vino. Eva ce-\nnó sola."],
  ["Vio su[1] casa.", "su casa", "lo", undefined],
  ["Mira https://a.example/verlo ya.", "verlo", "ver", undefined],
  ['Mira [esto](a "Cenó sola").', "Cenó", "Eva cenó", undefined],
  ['Mira <img alt="Cenó sola">.', "Cenó", "Eva cenó", undefined],
  ["Vino. `f` devuelve uno.", "devuelve", "Eva devuelve", undefined],
  ["Vino `f`. Luego cenó.", "cenó", "□ cenó", undefined],
])("in %j, changes %s only where that is prose", async (source, words, replacement, expected) => {
  expect(await edited(source, undefined, words, replacement)).toBe(expected);
});

it("finds the speakers of a transcript, but not the fields of a form", async () => {
  expect(await speakers("EVA: Ven.\nYa.\nSR. GIL: No.\n\nFin.")).toEqual(["EVA: Ven.\nYa.", "SR. GIL: No."]);
  expect(await speakers("Fecha: hoy\nLugar: Lima")).toEqual([]);
});

it.each([
  ["html", "\uFEFF<!DOCTYPE html><p>Vino."],
  ["html", "<p>Vino.</p>\n"],
  ["srt", "1\r\n00:00:01,000 --> 00:00:02,000\r\nVino."],
  ["jsonl", '{"text": "Vino."}\n{"text": "Cenó."}'],
  ["json", '[\n  {\n    "text": "Vino."'],
  ["csv", "id;Text\n1;Vino."],
  ["csv", "id,frase\n1,Vino.\n2,Cenó."],
  ["tsv", "text\tid\nVino.\t1"],
  ["text", '<p align="center">Uso</p>\n\nVino.'],
  ["text", "[1] Vino."],
  ["text", "Sí,claro\nVino, cenó.\nLuego, nada."],
  ["text", "{Vino}"],
])("tells %s from %j", (format, source) => expect(formatOfText(source)).toBe(format));

it("never reads records as one text, unless told to", async () => {
  const records = '{"text": "Eva vino."}\n{"text": "Cenó."}';
  await expect(readProse(records)).rejects.toThrow(/JSON Lines.*--from jsonl/);
  expect((await readProse(records, "text")).text).toBe(records);
});

describe("a paragraph in another language", () => {
  const SPANISH = "Eva volvió a la casa de su madre.";
  const read = async (source: string) => inOneLanguage(await readProse(source));

  it.each([
    ["Turkish", "Zeynep dün okula gitti.\nOnu çok özledim."],
    ["English", "She said that it was not what they wanted."],
    ["Azerbaijani", "Nərmin dünən evə gəldi."],
  ])("is left out, with a warning: %s", async (name, other) => {
    const source = `${SPANISH}[1]\n\n${other}\n\n${SPANISH}`;
    const { prose, warnings } = await read(source);
    expect(prose.text.split(/\n+/)).toEqual([SPANISH, SPANISH]);
    const start = source.indexOf(other);
    expect(warnings).toMatchObject([{ start, end: start + other.length, message: expect.stringContaining(name) }]);
  });

  it("is the shorter of two, unless the language is named", async () => {
    const source = "Zeynep dün eve gitti.\n\nAna llegó tarde. Estaba cansada.";
    expect(await read(source)).toMatchObject({ language: "es", warnings: [{ start: 0 }] });
    expect(inOneLanguage(await readProse(source), "tr").warnings).toMatchObject([{ start: source.indexOf("Ana") }]);
  });

  it.each(["Ayşe Yılmaz, de İzmir.", "Oí The Dark Side of the Moon en la radio.", "OK."])("is not %s", async (line) => {
    expect((await read(`${SPANISH}\n\n${line}`)).warnings).toEqual([]);
  });
});
