import { expect, test } from "vitest";
import type { HobbsExplanation } from "../../src/core/explanation/search.js";
import { resolveTrees } from "../../src/resolve-trees.js";
import { toSvg } from "../../src/write/svg/svg.js";
import { describeHobbs } from "../../src/write/terminal/describe-search.js";
import { start } from "../cli/spawn.js";
import { PENN, TURKISH } from "../resolve/hobbs/paper-trees.js";

const explained = (trees: string, language: "tr" | "en" = "tr") => resolveTrees(trees, { language, explain: true });
const textsOf = (svg: string) => Array.from(svg.matchAll(/<text[^>]*>([^<]*)</g), ([, text]) => text);
const linesOf = (trees: string, language?: "tr" | "en") =>
  describeHobbs(explained(trees, language).pronouns.at(-1)?.explanation as HobbsExplanation);

test("the explanation follows the paper's steps", () =>
  expect(linesOf(TURKISH["7a"])).toEqual([
    'step 1: start at NP-acc "∅ annesini"',
    "step 2: read the null pronoun as kendi",
    'step 4: climb to VP "∅ annesini sever"',
    "step 5: kendi does not search here",
    'step 8: climb to S "Ahmet ∅ annesini sever"',
    "step 9: search left of the path",
    'step 9: propose NP-nom "Ahmet": accepted',
    'antecedent: NP-nom "Ahmet"',
  ]));

test("the explanation gives each rejection its reason", () =>
  expect(linesOf(PENN["8a"], "en").filter((line) => line.includes("does not take"))).toEqual([
    'step 6: propose NP "536 when he moved it to London": rejected, "moved" does not take the class date',
    'step 7: propose NP-SBJ "The castle in Camelot": rejected, "moved" does not take the class fixed',
    'step 7: propose NP "Camelot": rejected, "moved" does not take the class place',
  ]));

test("its nodes index the text", () => {
  const { text, pronouns } = explained(TURKISH[3]);
  const explanation = pronouns[0]?.explanation as HobbsExplanation;
  const { start, end } = explanation.nodes[explanation.antecedent ?? 0] ?? {};
  expect(text.slice(start, end)).toBe("bir şoförü");
});

test("the picture is drawn from the JSON alone", () => {
  const svg = toSvg(JSON.parse(JSON.stringify(explained(TURKISH[4]))));
  const texts = ["∅ (possessor of kamyonunda) → Mr. Smith", "antecedent (9)", "proposal 2 (7)", "anaphor", "gördü"];
  expect(textsOf(svg)).toEqual(expect.arrayContaining(texts));
  // From null_pro up to S.
  expect(svg.match(/<line[^>]*stroke-width/g)).toHaveLength(4);
});

test("an antecedent's sentence is drawn too", () =>
  expect(textsOf(toSvg(explained(`(S (NP-nom Ayşe) (VP geldi)) ${TURKISH["7c"]}`)))).toEqual(
    expect.arrayContaining(["geldi", "antecedent (10)", "sever"]),
  ));

test("words and labels stay text", () => {
  const svg = toSvg(explained(TURKISH["7a"].replace("Ahmet", "<script>&\u0001\ud800").replace("verb", '"><b>')));
  expect(textsOf(svg)).toEqual(expect.arrayContaining(["&#60;script&#62;&#38;\uFFFD\uFFFD", '"&#62;&#60;b&#62;']));
  expect(svg).not.toMatch(/<script|<b>/);
});

test("a document without Hobbs's explanations is refused", () =>
  expect(() => toSvg(resolveTrees(TURKISH[3]))).toThrow(/Use the resolver hobbs/));

test("the command reads trees and writes SVG", { timeout: 60_000 }, async () => {
  const args = ["resolve", "--from", "trees", "--lang", "en", "--format", "svg"];
  const { status, stdout } = await start("../../src/cli/main.ts", args, { input: PENN["8a"] }).finished;
  expect(status).toBe(0);
  expect(textsOf(stdout)).toEqual(expect.arrayContaining(["he → the king", "✗ date"]));
});
