import { expect, test } from "vitest";
import { readLabelled } from "../../src/read/labelled.js";
import { readOpened } from "../../web/work/opened.js";
import { newWork } from "../../web/work/work.js";
import { bench, opened, STORY } from "./bench.js";

const SRT = "\uFEFF1\r\n00:00:01,000 --> 00:00:02,000\r\nLuis vio a Eva. <i>Sonrió</i>. Habló.\r\n";

/** Subtitles as Windows saves them, with a link corrected and its character renamed. */
async function corrected() {
  const made = await opened([STORY], { text: SRT, file: "film.srt" });
  await made.desk.correct({ type: "link", pronoun: 0, to: { words: made.at("Luis") } });
  await made.desk.correct({ type: "rename", entity: made.idOf("Luis"), name: "Lucho" });
  return made;
}

test("corrections reach every download", async () => {
  const { desk, download } = await corrected();
  const files = [];
  for (const name of desk.state.answer.downloads) files.push(await download(name));
  const content = Object.fromEntries(files.map(({ name, content }) => [name, content]));
  expect(content).toEqual({
    "film.known.json": expect.stringContaining('"formatVersion": 1'),
    "film.labelled.jsonl": expect.stringContaining('"kinds":{"e1":"he"}'),
    "film.names.srt": SRT.replace("Sonrió", "Lucho sonrió").replace("Habló", "Lucho habló"),
    "film.notes.srt": expect.stringContaining("Sonrió → Lucho"),
    "film.pronouns.csv": expect.stringContaining('"Lucho",he,100%'),
    "film.prodrop.html": expect.stringContaining('data-label="Lucho"'),
    "film.prodrop.json": expect.stringContaining('"name":"Lucho"'),
    "film.conllu": expect.stringMatching(/\tLuis\t.*Entity=\((e\w+)[\s\S]*\n0\.1\t.*Entity=\(\1/),
  });
  expect(JSON.parse(content["film.known.json"]).links).toMatchObject([
    { start: SRT.indexOf("Sonrió"), text: "Sonrió" },
  ]);
});

test("plain text is offered no notes", async () => {
  expect((await opened()).desk.state.answer.downloads).not.toContain("notes");
});

test("downloaded corrections open again on their text, and are refused on another", async () => {
  const { content, name } = await (await corrected()).download("known");
  const { known } = readOpened({ text: `\uFEFF${content.replaceAll("\n", "\r\n")}` }, name);
  const [same, other] = [await opened([STORY], { text: SRT }), await opened()];
  await Promise.all([same.desk.setKnown(known), other.desk.setKnown(known)]);
  expect([same.who()[0], other.who()[0]]).toEqual(["Lucho", "Eva"]);
  expect(other.desk.state.problem).toMatch("no part of the text");
});

test("labelled text is a labelled set, and opens again with its corrections", async () => {
  const { content, name } = await (await corrected()).download("labelled");
  expect(readLabelled(content, { file: name })).toMatchObject([
    { id: "film", zeros: [{ entity: "e1" }, { entity: "e1" }] },
  ]);
  const { desk, who, document } = bench();
  await desk.add({ ...readOpened({ text: content }, name).work, language: "es" });
  expect([who(), document().pronouns[0].pinned, desk.state.answer.warnings]).toEqual([["Lucho", "Lucho"], true, []]);
});

test("a labelled set from elsewhere shows what its labels say, and each record has its own corrections", async () => {
  const { text } = STORY.analysis;
  const labels = {
    mentions: [{ start: 0, end: 4, pronoun: false, entity: "e1" }],
    zeros: [{ start: text.indexOf("Habló"), end: text.length - 1, role: "subject", person: 3, entity: "e1" }],
    kinds: { e1: "she" },
  };
  const { desk, who, english } = bench();
  await desk.add(newWork(`${JSON.stringify({ text, ...labels })}\n${JSON.stringify({ text })}\n`, { language: "es" }));
  expect([who(), english()]).toEqual([["Luis"], ["she"]]);
  await desk.resolve({ record: 1 });
  expect(who()).toEqual(["Eva", "Eva"]);
});

test("a mistyped file of corrections is refused with the cause", () => {
  expect(() => readOpened({ text: '{"entities": [{"nombre": "Ana"}]}' }, "cast.json")).toThrow(/entities\[0\]\.nombre/);
});
