import { describe, expect, test } from "vitest";
import { LIMITS } from "../../../src/core/limits.js";
import { resolveTrees, type TreeOptions } from "../../../src/resolve-trees.js";
import { answers } from "./answers.js";
import { ENGLISH, PENN, TURKISH } from "./paper-trees.js";

const tr = (trees: string, options?: TreeOptions) => answers(resolveTrees(trees, { language: "tr", ...options }));
const en = (trees: string, options?: TreeOptions) => answers(resolveTrees(trees, { language: "en", ...options }));
const AYSE_CAME = "(S (NP-nom Ayşe) (VP (verb geldi)))\n";

describe("the paper's Turkish sentences, after another", () => {
  test.each([
    ["3", "onun → şoförü, Ayşe"],
    ["4", "∅ kamyonunda → Mr. Smith, şoförü, Ayşe"],
    ["5", "onun → Ayşe"],
    ["6", "∅ kamyonunda → Mr. Smith"],
    ["7a", "∅ annesini → Ahmet"],
    ["7b", "kendi → Ahmet"],
    ["7c", "onun → Ayşe"],
    ["7d", "Onun → Ayşe"],
  ] as const)("%s: %s", (number, answer) => expect(tr(AYSE_CAME + TURKISH[number])).toEqual([answer]));

  test("8b", () => {
    const { pronouns, entities } = resolveTrees(TURKISH["8b"]);
    expect(pronouns.map(({ antecedent }) => antecedent?.text)).toEqual(["onun rezidansı", "kralın"]);
    // The castle and Camelot cannot be carried.
    expect(pronouns[0]?.alternatives).toEqual([]);
    expect(entities.map(({ name }) => name)).toEqual(["kral", "kralın rezidansı"]);
  });

  test.each(["5", "7c", "7d"] as const)("%s alone has no antecedent", (number) =>
    expect(resolveTrees(TURKISH[number]).pronouns).toMatchObject([{ antecedent: null, alternatives: [] }]),
  );

  test("onun is not the subject even where an earlier sentence names him", () =>
    expect(tr(`(S (NP-nom Ahmet) (VP (NP-acc Ali'yi) (verb gördü))) ${TURKISH["7c"]}`)).toEqual(["onun → Ali'yi"]));
});

describe("as published", () => {
  const published = { settings: { asPublished: true } };

  test.each(Object.entries(TURKISH))("sentence %s has the same answer", (_, tree) => {
    const first = (options?: TreeOptions) => tr(AYSE_CAME + tree, options).map((answer) => answer.split(",")[0]);
    expect(first(published)).toEqual(first());
  });

  test.each([
    ["a dropped subject", "(S (NP-nom ∅) (VP (verb uyudu)))", "∅ uyudu → "],
    ["a possessor with no subject before it", "(S (NP-nom ∅ evi) (VP (adj küçük)))", "∅ evi → "],
    ["a case that the paper leaves out", "(S (NP-nom ben) (VP (NP-dat ona) (verb baktım)))", "ona → "],
  ])("%s needs the additions", (_, tree, unanswered) => {
    expect(tr(AYSE_CAME + tree, published).at(-1)).toBe(unanswered);
    expect(tr(AYSE_CAME + tree).at(-1)).toBe(`${unanswered}Ayşe`);
  });

  test("the 1978 search has no reflexives, and may meet the subject again in an earlier sentence", () => {
    const trees = "(S (NP Mary) (VP (V saw) (NP herself)))(S (NP Mary) (VP (V saw) (NP her)))";
    expect(en(trees, published)).toEqual(["herself → ", "her → Mary"]);
    expect(en(trees)).toEqual(["herself → Mary", "her → "]);
  });
});

describe("the paper's English sentences", () => {
  test.each([ENGLISH, PENN])("1 and 2", (trees) => {
    expect(en(trees[1])).toEqual(["his → driver, Mr. Smith"]);
    expect(en(trees[2])).toEqual(["his → Mr. Smith"]);
  });

  test("a pronoun is its own English form", () =>
    expect(resolveTrees(PENN["8a"], { language: "en" }).pronouns.map(({ english }) => english)).toEqual(["he", "it"]));

  test("8a", () => expect(en(PENN["8a"])).toEqual(["he → king, residence", "it → residence"]));
});

describe("English", () => {
  const said = (subject: string, object: string) => `(S (NP ${subject}) (VP (V saw) (NP ${object})))`;

  test.each([
    [said("John", "Mary") + said("She", "him"), ["She → Mary", "him → John"]],
    [said("the girls", "a dog") + said("It", "them"), ["It → dog", "them → girls"]],
    [said("(NP John) (CC and) (NP Mary)", "a bus") + said("They", "its door"), ["They → John", "its → bus"]],
    [said("(NP (NP (NNP John) (POS 's)) (NN brother))", "him"), ["him → John"]],
    [said("Mary", "her"), ["her → "]],
    [said("Mary", "her dog"), ["her → Mary"]],
    [said("Mary", "herself"), ["herself → Mary"]],
    [said("the ninja", "a castle") + said("He", "us"), ["He → ninja", "us → "]],
  ])("%s", (trees, expected) => expect(en(trees)).toEqual(expected));

  test("reads a treebank's header, wrappers, traces and escapes", () => {
    const trees = `*x* Copyright *x*\n(ROOT (S (NP-SBJ-1 (NNP Ann)) (VP (VBD did) (RB n't) (S (NP-SBJ (-NONE- *-1))
      (VP (VB go) (PRN (-LRB- -LRB-) (CD 1\\/2) (-RRB- -RRB-))))) (. .)))`;
    expect(resolveTrees(trees, { language: "en" })).toMatchObject({ language: "en", text: "Ann didn't go (1/2)." });
  });
});

describe("null pronouns", () => {
  const loves = (object: string) => `(S (NP Ahmet) (VP (NP-acc ${object}) (verb sever)))`;

  test.each([
    "∅ annesini",
    "Ø (noun annesini)",
    "(null_pro) (noun annesini)",
    "(null_pro kendi) (Nbar annesini)",
    "(pronoun ∅) (noun annesini)",
    "(NP-gen ∅) (Nbar annesini)",
    "(-NONE- *pro*) (Nbar annesini)",
    "(Nbar ∅ annesini)",
    "(Nbar annesini)",
  ])("%s", (object) =>
    expect(resolveTrees(loves(object))).toMatchObject({
      text: "Ahmet annesini sever",
      pronouns: [{ kind: "zero", role: "possessor", start: 6, end: 14, antecedent: { text: "Ahmet" } }],
    }),
  );

  test.each(["kadını", "kediyi", "kitapları", "okul bahçesini", "(NP-gen Ali'nin) (Nbar annesini)"])(
    "%s has none",
    (object) => expect(tr(loves(object))).toEqual([]),
  );

  test("with no subject before it, a possessor is sought in earlier sentences", () =>
    expect(tr(`${AYSE_CAME}(S (NP-nom Evi) (VP (adv çok) (adj küçük)))`)).toEqual(["∅ Evi → Ayşe"]));

  test.each(["(NP-nom ∅)", ""])("a dropped subject, written as '%s'", (subject) =>
    expect(tr(`${AYSE_CAME}(S ${subject} (VP (NP-dat evine) (verb gitti)))`)).toEqual([
      "∅ evine → Ayşe",
      "∅ gitti → Ayşe",
    ]),
  );

  test("the verb gives a dropped subject its person and number", () =>
    expect(resolveTrees("(S (VP (verb geldik)))", { language: "tr" }).pronouns).toMatchObject([
      { person: 1, number: "plural", antecedent: null },
    ]));
});

describe("selectional constraints", () => {
  const trees = (noun: string, verb: string) =>
    `(S (NP-nom ${noun}) (VP (NP-acc heykeli) (verb korur))) (S (NP-nom Ali) (VP (NP-acc onu) (verb ${verb})))`;

  test("a castle is seen but not carried", () => {
    expect(tr(trees("Kale", "gördü"))).toEqual(["onu → Kale, heykeli"]);
    expect(tr(trees("Kale", "taşıyor"))).toEqual(["onu → heykeli"]);
  });

  test("users add nouns and verbs", () => {
    const constraints = [{ verbs: ["çal"], role: "object", rejects: ["fixed"] }] as const;
    const settings = { selection: { classes: { fixed: ["fener"] }, constraints } };
    expect(tr(trees("Fener", "çaldı"), { settings })).toEqual(["onu → heykeli"]);
  });

  test.each([
    [{ clases: {} }, /Use any of: classes, constraints/],
    [{ classes: { fixed: "fener" } }, /selection.classes .* a list of strings for "fixed"/],
    [{ constraints: [{ verbs: ["çal"], role: "object", rejects: ["big"] }] }, /"big": date, place, fixed, person/],
  ])("a wrong table is refused: %j", (selection, message) =>
    expect(() => tr(AYSE_CAME, { settings: { selection } as TreeOptions["settings"] })).toThrow(message),
  );
});

describe("the file", () => {
  test("may have a byte order mark, CRLF, comments and decomposed letters", () => {
    const saved = `\uFEFF# 3 (onun)\n${TURKISH[3]}\n\n`.replaceAll("\n", "\r\n").normalize("NFD");
    expect(resolveTrees(saved)).toEqual(resolveTrees(TURKISH[3]));
  });

  test("may be empty", () => expect(resolveTrees("\n")).toMatchObject({ text: "", sentences: [], pronouns: [] }));

  test.each([
    [`${AYSE_CAME}  (S (NP-nom Ali) (VP geldi)\n${AYSE_CAME.repeat(900)}`, /^a.trees:2:3: Unbalanced .* never closed/],
    ["(S (NP-nom Ali))) ", /^a.trees:1:17: Unbalanced .* closes nothing/],
    ["Ali geldi.", /^a.trees:1:1: "Ali" stands outside any tree/],
    [`${"(S ".repeat(50_000)}x${")".repeat(50_000)}`, /^a.trees:1:601: .* more than 200 levels/],
    [`(S ${"x ".repeat(LIMITS.sentenceWords + 1)})`, /more than 1,000 words/],
    [PENN[1], /language is unclear. Give it: tr or en/],
  ])("is refused with the cause (%#)", (trees, message) =>
    expect(() => resolveTrees(trees, { id: "a.trees" })).toThrow(message),
  );

  test("may be as deep as the limit", () => {
    const depth = LIMITS.treeDepth - 2;
    const trees = `(S (NP-nom Ali) ${"(VP ".repeat(depth)}(NP-acc kendini) (verb gördü)${")".repeat(depth)})`;
    expect(tr(trees, { explain: true })).toEqual(["kendini → Ali"]);
  });
});
