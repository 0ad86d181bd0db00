import { describe, expect, test } from "vitest";
import { type ConlluDocument, readConllu } from "../../src/read/conllu/read.js";
import { conllu } from "../helpers/conllu.js";

const readAll = (source: string) => readConllu(source, { file: "a.conllu" });
const read = (lines: string) => readAll(conllu(lines))[0] as ConlluDocument;
const letters = ({ text, sentences }: ConlluDocument) =>
  sentences.flatMap(({ words }) => words.map(({ start, end }) => text.slice(start, end)));
const mentions = (document: ConlluDocument) =>
  document.mentions.map(({ entity, words, head }) => `${entity} ${words.map(({ id }) => id)} ^${head.id}`);

describe("text", () => {
  test("is rebuilt from spacing and paragraphs", () => {
    const lines = "1 ¡ SpaceAfter=No\n2 Ya SpacesAfter=\\s\\n\n3 voy\n\n1 Sí\n\n# newpar\n1 Fin";
    expect(read(lines).text).toBe("¡Ya \nvoy Sí\n\nFin");
    expect(read(lines).sentences.map(({ paragraph }) => paragraph)).toEqual([0, 0, 1]);
  });

  test("follows # text where it spells the words", () => {
    expect(read("# text = Sí,  voy\n1 Sí\n2 ,\n3 voy").text).toBe("Sí,  voy");
    expect(read("# text = otra cosa\n1 Sí\n2 voy").text).toBe("Sí voy");
  });

  test.each([
    ["verlo", "ver lo", "ver lo"],
    ["dárselo", "dar se lo", "dár se lo"],
    ["da\u0301rselo", "dar se lo", "da\u0301r se lo"],
    ["del", "de el", "de l"],
    ["Al", "A el", "A l"],
    ["vámonos", "vamos nos", "vámo nos"],
    ["vardı", "vardı dı", "var dı"],
  ])("gives the words of %s their own letters", (token, forms, expected) => {
    const words = forms.split(" ").map((form, index) => `${index + 1} ${form}`);
    expect(letters(read([`1-${words.length} ${token}`, ...words].join("\n")))).toEqual(expected.split(" "));
  });
});

test("documents take their ids from newdoc, or else from the file", () => {
  const ids = readAll(conllu("1 a\n\n# newdoc id = b c\n1 b\n\n# newdoc\n1 c")).map(({ id }) => id);
  expect(ids).toEqual(["a.conllu", "b c", "a.conllu#3"]);
  expect(readAll("\n# only a comment\n")).toEqual([]);
});

test("tags without a tree are valid", () => {
  const [word] = read("1 Ana Ana PROPN np Gender=Fem|Number=Sing").sentences[0]?.words ?? [];
  expect(word).toMatchObject({ upos: "PROPN", xpos: "np", feats: { Gender: "Fem" }, head: 0, deprel: "_" });
});

test("a byte order mark, CRLF and missing or extra blank lines change nothing", () => {
  const outline = ({ id, text, sentences }) => [id, text, sentences.map(({ words }) => words)];
  const clean = conllu("# newdoc id = a\n1 Sí _ _ _ _ 0 root\n\n1 No");
  for (const variant of [`\uFEFF${clean}`, clean.replaceAll("\n", "\r\n"), clean.trim(), `\n${clean}\n \n`]) {
    expect(readAll(variant).map(outline)).toEqual(readAll(clean).map(outline));
  }
});

describe("mentions", () => {
  test("count empty nodes in their head index", () => {
    const document = read(`
      1 lo Entity=(e1-other-3-Ref:lex,A:b
      1.1 _ _ PRON _ Person=3 _ _ 2:nsubj Entity=(e2--1)
      2 dicho Entity=e1)`);
    expect(mentions(document)).toEqual(["e1 1,1.1,2 ^2", "e2 1.1 ^1.1"]);
    expect(document.mentions[0]).toMatchObject({ etype: "other", other: { Ref: "lex", A: "b" } });
    expect(document.emptyNodes[0]).toMatchObject({ parent: { form: "dicho" }, deprel: "nsubj" });
  });

  test("may cross, nest in their own entity, or be discontinuous", () => {
    expect(mentions(read("1 a Entity=(e1--1\n2 b Entity=(e2--2\n3 c Entity=e1)\n4 d Entity=e2)"))).toEqual([
      "e1 1,2,3 ^1",
      "e2 2,3,4 ^3",
    ]);
    expect(mentions(read("1 a Entity=(e1--1(e1--2\n2 b Entity=e1)\n3 c Entity=e1)"))).toEqual([
      "e1 1,2,3 ^1",
      "e1 1,2 ^2",
    ]);
    expect(mentions(read("1 a Entity=(e1[1/2]--2)\n2 b\n3 c Entity=(e1[2/2]--2)"))).toEqual(["e1 1,3 ^3"]);
  });

  test("follow the fields of global.Entity, and take a missing head from the tree", () => {
    const lines = "# global.Entity = eid-etype\n1 el _ _ _ _ 2 det Entity=(e1-place\n2 mar _ _ _ _ 0 root Entity=e1)";
    expect(mentions(read(lines))).toEqual(["e1 1,2 ^2"]);
  });

  test("may name parts that come later", () => {
    const { parts } = read("1 a Entity=(e3--1)|SplitAnte=e1<e3,e2<e3\n2 b Entity=(e1--1)\n3 c Entity=(e2--1)");
    expect(parts.get("e3")).toEqual(["e1", "e2"]);
  });
});

const chain = (length: number, head: (id: number) => number) =>
  conllu(Array.from({ length }, (_, at) => `${at + 1} a _ _ _ _ ${head(at + 1)} dep`).join("\n"));

test.each([
  ["# c\n1 Ana PROPN", /^a.conllu:2: .*10 columns separated by tabs.* has 1\./],
  [conllu("1 a").replace("a", ""), /^a.conllu:1: The FORM column is empty/],
  [conllu("1 a\n3 b"), /^a.conllu:2: The id is "3" where word 2/],
  [conllu("1 a\n1 b"), /^a.conllu:2: .*blank line between sentences/],
  [conllu("1 a\n2.1 _"), /^a.conllu:2: The id is "2.1"/],
  [conllu("1-2 del\n1 de"), /^a.conllu:1: The multiword token 1-2 runs past/],
  [conllu("1 a _ _ _ _ 0 root\n2 b _ _ _ _ 3 dep"), /^a.conllu:2: HEAD is "3"/],
  [conllu("1 a _ _ _ _ 0 root\n2 b"), /^a.conllu:2: HEAD is "_"/],
  [conllu("1 a _ _ _ _ 0 root\n2 b _ _ _ _ 2 dep"), /^a.conllu:2: Word 2 depends on itself/],
  [conllu("1 a Entity=(e1--1\n\n1 b Entity=e1)"), /^a.conllu:1: The mention of e1 .* does not end/],
  [conllu("1 a Entity=e1)"), /^a.conllu:1: A mention of e1 closes here/],
  [conllu("1 a Entity=e1"), /^a.conllu:1: Entity=e1 is not a series of brackets/],
  [conllu("1 a Entity=(e1--2)"), /^a.conllu:1: The head of this mention/],
  [chain(1001, () => 0), /^a.conllu:1: .*more than 1,000 words/],
  [chain(201, (id) => id - 1), /^a.conllu:201: .*more than 200 levels/],
])("a broken line is reported with its place (%#)", (source, message) => {
  expect(() => readAll(source)).toThrow(message);
});
