import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bestTree } from "../../../src/analyse/model/eisner.js";
import { sentenceInput } from "../../../src/analyse/model/input.js";
import { LemmaRules, lemmaRule } from "../../../src/analyse/model/lemma-rules.js";
import { PieceVocabulary } from "../../../src/analyse/model/pieces.js";
import { guessSlots } from "../../../src/analyse/model/slots.js";
import { windows } from "../../../src/analyse/model/windows.js";
import { segment } from "../../../src/analyse/segment/segment.js";
import { canDetach, detach, possibleAttachedWords } from "../../../src/languages/es/clitics.js";

const pieces = ["<s>", "</s>", "<unk>", "<mask>", "▁", "▁ca", "sa", "▁casa", "s", "a", '▁"', '"', "."];
const vocabulary = new PieceVocabulary({ pieces, scores: pieces.map(() => -1) });
const slotted = (text) => segment(text, "es").map((sentence) => guessSlots(sentence, "es"));

function* headLists(size, heads = []) {
  if (heads.length === size) yield heads;
  else for (let head = 0; head <= size; head++) yield* headLists(size, [...heads, head]);
}

function isProjectiveTree(heads) {
  const reachesRoot = (word, steps) => word === 0 || (steps > 0 && reachesRoot(heads[word - 1], steps - 1));
  const arcs = heads.map((head, index) => [Math.min(head, index + 1), Math.max(head, index + 1)]);
  const crosses = arcs.some(([a, b]) => arcs.some(([c, d]) => a < c && c < b && b < d));
  return heads.filter((head) => head === 0).length === 1 && !crosses && heads.every((_, i) => reachesRoot(i + 1, 9));
}

test("the tree decoder finds the best projective tree", () => {
  const scores = fc.array(fc.integer({ min: -20, max: 20 }), { minLength: 25, maxLength: 25 });
  const property = fc.property(fc.integer({ min: 1, max: 5 }), scores, (size, table) => {
    const score = (dependent, head) => table[dependent * 5 + head];
    const total = (heads) => heads.reduce((sum, head, word) => sum + score(word, head === 0 ? word : head - 1), 0);
    const found = bestTree(size, score);
    expect(isProjectiveTree(found)).toBe(true);
    expect(total(found)).toBe(Math.max(...[...headLists(size)].filter(isProjectiveTree).map(total)));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

describe("the encoder's input", () => {
  const spelled = (text) => vocabulary.encode(text).map((id) => pieces[id]);

  test.each(["câsas", "casas12"])("%s is read as the word that it hides", (word) => {
    const [{ tokens }] = slotted(word);
    expect(sentenceInput(tokens, true, "es", vocabulary).pieces).toEqual(vocabulary.encode("▁casas"));
  });

  test("a word takes its likeliest pieces, and unknown letters one piece", () => {
    expect(spelled("▁casas")).toEqual(["▁casa", "s"]);
    expect(spelled("▁casa😀😀s")).toEqual(["▁casa", "<unk>", "s"]);
  });

  test.each(["«casa» casas.", "“casa” casas.", '"CASA" CASAS.'])("%s reads as plain text does", (text) => {
    const input = (source) => sentenceInput(slotted(source)[0].tokens, true, "es", vocabulary);
    expect(input(text)).toEqual(input('"casa" casas.'));
  });

  test("windows hold every token once and fit the encoder", () => {
    const all = [...windows(slotted("sasasasasasasa ".repeat(1000)), "es", { vocabulary, windowPieces: 320 })];
    expect(all.flat().flatMap(({ tokens }) => tokens)).toHaveLength(1000);
    for (const window of all) expect(window.flatMap(({ input }) => input.pieces).length).toBeLessThanOrEqual(510);
  });
});

test.each([
  ["dárselo", "dar se lo"],
  ["del", "de el"],
  ["miróla", "miró la"],
  ["díjole", "dijo le"],
  ["oírlo", "oír lo"],
  ["callaos", "calla os"],
  ["libros", "libros"],
])("%s may hold the words %s", (form, words) => {
  const parts = detach({ start: 0, end: form.length, form }, possibleAttachedWords(form));
  expect(parts.map((part) => part.form).join(" ")).toBe(words);
});

test.each([
  ["dale", true],
  ["ponlo", true],
  ["oírlo", true],
  ["guíame", true],
  ["del", true],
  ["digale", true],
  ["duele", false],
  ["sale", false],
  ["cielo", false],
])("that %s can be split is %s", (form, expected) => {
  expect(canDetach({ start: 0, end: form.length, form }, possibleAttachedWords(form))).toBe(expected);
});

describe("lemma rules", () => {
  test.each([
    ["llueve", "llover"],
    ["amuebla", "amueblar"],
  ])("%s is a form of %s", (form, lemma) => {
    const rules = new LemmaRules(["l|-|r"], { es: ["llover-", "amueblar-"] });
    expect(rules.lemma(form, "VERB", "es", Float32Array.of(0))).toBe(lemma);
  });

  test.each([
    ["es", "Quiso", "querer"],
    ["es", "OTAN", "OTAN"],
    ["tr", "kitabını", "kitap"],
    ["tr", "Işıklar", "ışık"],
    ["tr", "Ayşe'nin", "Ayşe"],
  ])("in %s, the rule of %s gives %s", (language, form, lemma) => {
    const rules = new LemmaRules([lemmaRule(form, lemma, language)], {});
    expect(rules.lemma(form, "NOUN", language, Float32Array.of(0))).toBe(lemma);
  });

  test("a known lemma beats a slightly likelier unknown one", () => {
    const rules = new LemmaRules(["l|2|", "l|5|"], { tr: ["söyle-"] });
    expect(rules.lemma("söyledi", "VERB", "tr", Float32Array.of(2, 0))).toBe("söyle");
  });
});
