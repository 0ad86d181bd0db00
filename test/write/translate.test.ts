import { parse as parseCsv } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import type { Known } from "../../src/core/known.js";
import type { Language } from "../../src/core/syntax.js";
import { readProse } from "../../src/read/read-prose.js";
import { decideSource, rewriteSource } from "../../src/reading.js";
import { withNotes } from "../../src/write/translate/notes.js";
import { TABLE_HEADER, tableRows } from "../../src/write/translate/table.js";
import { judged, verb } from "../helpers/judged.js";
import { unit, xliff1, xliff2 } from "../read/xliff-files.js";

const CAME = `Ana/PROPN/2:nsubj/Sing ${verb("llegó")} ./PUNCT/2:punct`;
const ATE = `${verb("Comió")} ./PUNCT/1:punct`;
const SAID = { Ana: { kind: "she" }, Comió: { to: { Ana: 0.9 }, kind: "she" } };
const NOTE = "Comió → Ana (she, 90%)";

/** The source, resolved as if the model had given this parse of its prose. */
async function read(source: string, notation: string, said: object = SAID, language: Language = "es", known?: Known) {
  const prose = await readProse(source);
  const model = judged(language, notation, said);
  expect(prose.text.replaceAll("\n\n", "\n")).toBe(model.analysis.text.replaceAll("\n\n", "\n"));
  expect(prose.text).toHaveLength(model.analysis.text.length);
  return decideSource({ prose, judged: model, warnings: [] }, { known });
}

const [ONE, TWO] = [`${CAME} | ${ATE}`, `${CAME} || ${ATE}`];
const SRT = "7\n00:00:01,000 --> 00:00:02,000\nAna llegó.\n\n8\n01:00:02,500 --> 01:00:04,000\n<i>Comió.</i>\n";
const VTT = "WEBVTT\n\n00:01.000 --> 00:02.000\n<v Luis>Ana llegó.\n\nb\n00:02.000 --> 00:03.000\n<v Luis>Comió.\n";
const event = (text: string) => `Dialogue: 0,0:00:01.00,0:00:02.00,A,,0,0,0,,${text}\n`;
const ASS = `[Script Info]\n[Events]\n${event("Ana llegó.")}${event("Comió.")}`;

describe("the table", () => {
  const rows = async (source: string, id: string | null = null, known?: Known) => {
    const { resolved, prose } = await read(source, ONE, SAID, "es", known);
    return parseCsv<Record<string, string>>(TABLE_HEADER + tableRows(resolved, prose, id), {
      bom: true,
      columns: true,
    });
  };

  it("has a row for each pronoun, with its cue's own number and times", async () => {
    expect(await rows(SRT, "film.srt")).toEqual([
      {
        document: "film.srt",
        segment: "8",
        time: "01:00:02.500 --> 01:00:04.000",
        speaker: "",
        word: "Comió",
        kind: "dropped subject",
        who: "Ana",
        english: "she",
        confidence: "90%",
        sentence: "Comió.",
      },
    ]);
  });

  it("names the speaker, and counts sentences where there are no cues", async () => {
    expect(await rows(VTT)).toMatchObject([{ segment: "b", speaker: "Luis" }]);
    expect(await rows("Ana llegó. Comió.")).toMatchObject([{ segment: "2", time: "" }]);
  });

  it.each(["=1+1", "+34 600", "-Sí", "@ana", "007", "1-2", "1.10", "1e5", "12345678901234567"])(
    "keeps %s as text",
    async (id) => expect(await rows(SRT, `\t${id}`)).toMatchObject([{ document: `'${id}` }]),
  );

  it("keeps a name in its cell", async () => {
    const name = 'Ana "la Roja"; Ruiz, hija';
    expect(await rows(SRT, null, { entities: [{ name, aliases: ["Ana"] }] })).toMatchObject([{ who: name }]);
  });
});

describe("notes", () => {
  const NOTE_1 = `<note from="prodrop" annotates="source">${NOTE}</note>`;
  const note2 = (text: string) => `<note category="prodrop" appliesTo="source">${text}</note>`;
  const segment = (id: string, text: string) => `<segment id="${id}"><source>${text}</source></segment>`;
  const first = `<unit id="a">${segment("s", "Ana llegó.")}</unit>`;
  const segmented = '<mrk mtype="seg" mid="1">Ana llegó.</mrk> <mrk mtype="seg" mid="2">Comió.</mrk>';

  // What is added stands between « and ».
  it.each([
    ["SRT", ONE, SRT.replace("</i>", `</i>«\n{prodrop: ${NOTE}}»`)],
    ["SRT from Windows", ONE, `\uFEFF${SRT.replace("</i>", `</i>«\n{prodrop: ${NOTE}}»`)}`.replaceAll("\n", "\r\n")],
    ["WebVTT", ONE, VTT.replace("b\n", `«NOTE prodrop: ${NOTE}\n\n»b\n`)],
    ["ASS", ONE, ASS.replace("Comió.", `Comió.«{prodrop: ${NOTE}}»`)],
    ["XLIFF 1.2", TWO, xliff1(unit("Ana llegó."), unit("Comió.", `\n  <target/>«\n  ${NOTE_1}»\n  <sdl:seg-defs/>`))],
    ["XLIFF 1.2 with a note", TWO, xliff1(unit("Ana llegó."), unit("Comió.", `<note>Mine</note>«${NOTE_1}»`))],
    [
      "XLIFF 1.2 in segments",
      ONE,
      xliff1(
        unit("Ana llegó. Comió.", `<seg-source>${segmented}</seg-source>«${NOTE_1.replace(">", ">Segment u#2: ")}»`),
      ),
    ],
    [
      "XLIFF 2",
      TWO,
      xliff2(first, `<unit id="b"><mtc:matches/>\n «<notes>${note2(NOTE)}</notes>\n »${segment("s", "Comió.")}</unit>`),
    ],
    [
      "XLIFF 2 with a note, in segments",
      ONE,
      xliff2(
        `<unit id="a"><notes><note>Mine</note>«${note2(`Segment a#t: ${NOTE}`)}»</notes>${segment("s", "Ana llegó. ")}${segment("t", "Comió.")}</unit>`,
      ),
    ],
  ])("are all that changes in %s, and a second run replaces them", async (_, notation, marked) => {
    const [source, expected] = [marked.replace(/«[^»]*»/, ""), marked.replace(/[«»]/g, "")];
    const noted = async (text: string, said = SAID) => {
      const { resolved, prose } = await read(text, notation, said);
      return withNotes(resolved, prose);
    };
    expect(await noted(source)).toBe(expected);
    expect(await noted(expected)).toBe(expected);
    expect(await noted(expected, { ...SAID, Comió: { to: { Ana: 0 }, kind: "person" } })).toBe(source);
  });

  it.each([
    [SRT, ONE, "Ana (/b) → <&>"],
    [xliff1(unit("Ana llegó."), unit("Comió.")), TWO, "Ana {\\b} --&gt; &lt;&amp;&gt;"],
  ])("keep a name from becoming markup", async (source, notation, written) => {
    const known = { entities: [{ name: "Ana {\\b} --> <&>", aliases: ["Ana"] }] };
    const { resolved, prose } = await read(source, notation, SAID, "es", known);
    expect(withNotes(resolved, prose)).toContain(`Comió → ${written} (she`);
  });

  it("declare the encoding that they are written in", async () => {
    const { resolved, prose } = await read(xliff1(unit("Ana llegó. Comió.")).replace("UTF-8", "utf-16"), ONE);
    expect(withNotes(resolved, prose)).toContain('encoding="UTF-8"');
  });

  it("are refused where the format has no place for them", async () => {
    const { resolved, prose } = await read("Ana llegó. Comió.", ONE);
    expect(() => withNotes(resolved, prose)).toThrow(/subtitles and XLIFF only/);
  });
});

describe("hints in the sentence", () => {
  const hinted = async (...given: Parameters<typeof read>) =>
    rewriteSource(await read(...given), { mode: "hints" }).text;

  it("give Turkish the gender that the cast knows, and none that nobody knows", async () => {
    const notation = `Deniz/PROPN/2:nsubj/Nom ${verb("geldi")} ./PUNCT/2:punct | ${verb("Uyudu")} ./PUNCT/1:punct`;
    const given = ["Deniz geldi. Uyudu.", notation, { Uyudu: { to: { Deniz: 0.9 } } }, "tr"] as const;
    expect(await hinted(...given)).toBe("Deniz geldi. Uyudu.");
    expect(await hinted(...given, { entities: [{ name: "Deniz", english: "she" }] })).toBe("Deniz geldi. Uyudu [she].");
  });

  it("stay inside markup, and are not given twice", async () => {
    const expected = SRT.replace("Comió", "Comió [she]");
    expect(await hinted(SRT, ONE)).toBe(expected);
    const spaced = await read(SRT, ONE);
    const prose = { ...spaced.prose, source: expected };
    expect(rewriteSource({ ...spaced, prose }, { mode: "hints" }).text).toBe(expected);
  });

  it("are left out where the word itself tells", async () => {
    const notation = `${CAME} | Ella/PRON/2:nsubj/3,Sing,Fem,Prs ${verb("comió")} ./PUNCT/2:punct | ${verb("Reí", "Sing", 1)} ./PUNCT/1:punct`;
    const text = "Ana llegó. Ella comió. Reí.";
    expect(await hinted(text, notation, { Ella: SAID.Comió })).toBe(text);
  });

  it("go to the chunk that their word ends", async () => {
    const chunks = [11, 16].map((end) => ({ start: 0, end }));
    const { chunks: texts } = rewriteSource(await read("Ana llegó. Comió.", ONE), { mode: "hints", chunks });
    expect(texts).toEqual(["Ana llegó. ", "Ana llegó. Comió [she]"]);
  });
});
