import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { load } from "../../src/index.js";

const resolver = await load();

const STORY =
  'Inés compró un sillón en Cádiz y lo llevó a casa de su tío Ramón. Era muy cómodo. "Me gusta", dijo él, y se durmió.';
const links = ({ pronouns }) =>
  pronouns.map(({ text, antecedent, confidence }) =>
    [text, antecedent?.text.replace(/\s+/g, " "), confidence].join().normalize(),
  );

describe("text as people have it gives the links of clean text", () => {
  test.each([
    ["a byte-order mark", `\uFEFF${STORY}`],
    ["decomposed accents", STORY.normalize("NFD")],
    ["non-breaking spaces", STORY.replaceAll(" ", "\u00A0")],
    ["curly quotes", STORY.replace(/"(.*)"/, "“$1”")],
    ["hard-wrapped CRLF lines", STORY.replace(/(.{30,40}) /g, "$1\r\n")],
  ])("%s", async (_, text) => {
    expect(links(await resolver.resolve(text))).toEqual(links(await resolver.resolve(STORY)));
  });
});

test("offsets index the text as given, and entities hold their pronouns", async () => {
  const words = [...STORY.normalize("NFD").split(" "), "dárselo", "Ayşe'nin", "annesini", "😀", "\n\n", "—", "\u00AD"];
  const texts = fc.array(fc.oneof(fc.constantFrom(...words), fc.string({ unit: "binary", maxLength: 4 })), {
    maxLength: 30,
    size: "max",
  });
  const property = fc.asyncProperty(texts, fc.constantFrom("es", "tr"), async (parts, language) => {
    const { text, pronouns, entities } = await resolver.resolve(parts.join(" "), { language });
    const phrases = [
      ...pronouns,
      ...pronouns.flatMap((p) => p.antecedent ?? []),
      ...entities.flatMap((e) => e.mentions),
    ];
    for (const phrase of phrases) expect(text.slice(phrase.start, phrase.end)).toBe(phrase.text);
    for (const { entity, start, antecedent, confidence } of pronouns) {
      const starts = entities[entity].mentions.map((mention) => mention.start);
      expect(starts).toEqual(expect.arrayContaining([start, antecedent?.start ?? start]));
      expect(confidence >= 0 && confidence <= 1).toBe(true);
    }
  });
  await fc.assert(property, { seed: 2, numRuns: 60 });
});

test("empty text gives an empty result", async () => {
  expect(await resolver.resolve("")).toMatchObject({ formatVersion: 1, sentences: [], pronouns: [], entities: [] });
});

test("concurrent calls give what single ones do", async () => {
  const texts = [STORY, "Selin eve geldi. Çok yorgundu.", STORY.repeat(12)];
  const together = await Promise.all(texts.map((text) => resolver.resolve(text)));
  for (const [index, text] of texts.entries()) expect(together[index]).toEqual(await resolver.resolve(text));
});

test("progress rises to 1, and a signal stops the work", async () => {
  const long = `${STORY} `.repeat(30);
  const seen = [];
  await resolver.resolve(long, { onProgress: (done) => seen.push(done) });
  expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  expect(seen.at(-1)).toBe(1);

  const controller = new AbortController();
  const stopped = resolver.resolve(long, { signal: controller.signal, onProgress: () => controller.abort() });
  await expect(stopped).rejects.toMatchObject({ name: "AbortError" });
});

test("a character stays one entity over a long distance", async () => {
  const filler = "El tren cruzó la llanura bajo la lluvia. ".repeat(150);
  const { entities } = await resolver.resolve(`Matilde llegó. Estaba sola. ${filler}Matilde salió. Tenía prisa.`);
  expect(entities.filter(({ name }) => name === "Matilde")).toMatchObject([{ mentions: { length: 4 } }]);
});

test("a sentence too long for the encoder is still resolved, and so is the next", async () => {
  const long = `Eva escribió a ${"Wojciechowska-Brzeczyszczykiewicz, ".repeat(60)}y después cerró el sobre y lo firmó.`;
  const { sentences, pronouns } = await resolver.resolve(`${long} Ana llegó. Estaba cansada.`, {
    language: "es",
    words: true,
  });
  expect(sentences[0].words).toHaveLength(132);
  expect(sentences[0].words.filter(({ head }) => head === 0)).toHaveLength(1);
  expect(pronouns.map(({ text }) => text)).toContain("lo");
  expect(pronouns.at(-1)).toMatchObject({ text: "Estaba", antecedent: { text: "Ana" } });
});

test("the explanation lists the candidates and their evidence", async () => {
  const [{ explanation }] = (await resolver.resolve("Eva llegó. Estaba sola.", { explain: true })).pronouns;
  expect(explanation.candidates[0]).toMatchObject({ text: "Eva", evidence: expect.arrayContaining(["gender=same"]) });
});

test("CoNLL-U of bare words is tagged and resolved", async () => {
  const rows = ["Eva", "llegó", "y", "cenó"].map((form, index) => [index + 1, form, ...Array(8).fill("_")].join("\t"));
  const [{ pronouns }] = await resolver.resolveConllu(`${rows.join("\n")}\n`, { language: "es" });
  expect(pronouns).toMatchObject([{ text: "cenó", antecedent: { text: "Eva" } }]);
});

test.each([
  [() => resolver.resolve(42), "invalid-input", /must be a string/],
  [() => resolver.resolve("Llegó.", { resolver: "best" }), "invalid-option", /neural, /],
  [() => resolver.resolve("Llegó.", { language: "fr" }), "invalid-option", /es, tr/],
  [() => resolver.resolve("The weather was fine and they went out for a walk."), "unsupported-language", /Spanish/],
  [() => resolver.resolve("a".repeat(5_000_001)), "limit-exceeded", /Split it/],
  [() => load({ model: "no-such-folder" }), "invalid-model", /model\.json/],
])("a caller's mistake is named: %#", async (call, code, message) => {
  await expect(call()).rejects.toMatchObject({ name: "ProdropError", code, message: expect.stringMatching(message) });
});
