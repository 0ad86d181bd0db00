import { expect, test } from "vitest";
import { edited } from "../../web/work/edit.js";
import { Shelf } from "../../web/work/shelf.js";
import { newWork } from "../../web/work/work.js";
import { memory } from "./bench.js";

const KNOWN = { 0: { topic: "Ana" } };

function shelfOn(storage: Storage) {
  let clock = 0;
  return new Shelf(
    () => storage,
    () => clock++,
  );
}
const ids = (shelf: Shelf) =>
  shelf
    .list()
    .map(({ id }) => id)
    .join("");

test("format version 1 opens whole", () => {
  const storage = memory();
  const work = { id: "a", text: "Vino.", file: "a.txt", record: 0, language: "es", resolver: "neural", known: KNOWN };
  storage.setItem("prodrop.page.text.a", JSON.stringify({ formatVersion: 1, savedAt: 0, work }));
  expect(shelfOn(storage).list()).toEqual([work]);
});

test.each(["{", JSON.stringify({ formatVersion: 2, savedAt: 0, work: newWork("Vino.") })])(
  "what cannot be read is left alone %#",
  (saved) => {
    const storage = memory();
    storage.setItem("prodrop.page.text.z", saved);
    const shelf = shelfOn(storage);
    for (const id of "abcdefg") shelf.save(newWork(id, { id }));
    expect([ids(shelf), storage.getItem("prodrop.page.text.z")]).toEqual(["gfedc", saved]);
  },
);

test("only texts without corrections make room for others", () => {
  const shelf = shelfOn(memory(3000));
  const save = (id: string, known = {}) => shelf.save(newWork(id.repeat(1000), { id, known }));
  expect([save("a", KNOWN), save("b"), save("c", KNOWN), save("d"), ids(shelf)]).toEqual([
    true,
    true,
    true,
    false,
    "ca",
  ]);
});

test("a browser that refuses its storage has an empty shelf", () => {
  const shelf = new Shelf(() => {
    throw new Error("Denied");
  });
  shelf.clear();
  expect([shelf.save(newWork("Vino.")), shelf.list(), shelf.openId]).toEqual([false, [], undefined]);
});

const TEXT = "Luis vio a Eva en la plaza. Sonrió. Quiso verla y habló.";
const at = (text: string, words: string) => ({ start: text.indexOf(words), end: text.indexOf(words) + words.length });
const factsIn = (text: string) => ({
  0: {
    entities: [{ name: "Eva Ruiz", mentions: [at(text, "Eva")] }],
    links: [
      { ...at(text, "Sonrió"), entity: at(text, "Luis") },
      { start: text.indexOf("la y"), end: text.indexOf("la y") + 2, entity: "Eva Ruiz" },
    ],
  },
});
const work = newWork(TEXT, { known: factsIn(TEXT) });

test.each([
  "Ayer Luis vio a Eva en la gran plaza. Sonrió.\r\n\r\nQuiso verla y calló.",
  `${"Llovía mucho. ".repeat(2000)}${TEXT}`,
])("corrections follow their words through an edit %#", (text) => {
  expect(edited(work, text)).toMatchObject({ id: work.id, text, known: factsIn(text) });
});

test("an edit that costs a correction leaves the old text as it was", () => {
  const next = edited(work, TEXT.replace("Luis", "Luisa"));
  expect(next.id).not.toBe(work.id);
  expect(next.known[0].links.map(({ entity }) => entity)).toEqual(["Eva Ruiz"]);
});

test("other subtitles are another text, whatever their times", () => {
  const cue = (words: string) => `1\n00:00:01,000 --> 00:00:02,000\n${words}\n`;
  const first = newWork(cue("Ana llegó tarde."), { file: "a.srt", known: KNOWN });
  expect(edited(first, cue("Mañana viene Luis."))).toEqual(
    newWork(cue("Mañana viene Luis."), { id: expect.any(String) }),
  );
});
