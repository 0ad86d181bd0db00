import { expect, test } from "vitest";
import { type GoldDocument, readGold } from "../../src/evaluate/gold.js";
import { goldInput, scoreResolved } from "../../src/evaluate/score.js";
import { summarize } from "../../src/evaluate/summary.js";
import { scoreSyntax } from "../../src/evaluate/syntax.js";
import { conllu } from "../helpers/conllu.js";
import { linked } from "../helpers/linked.js";
import { parse } from "../helpers/parse.js";

const right = (gold: string, system: string) => {
  const scores = scoreSyntax(parse("es", gold).sentences, parse("es", system).sentences);
  return Object.fromEntries(Object.entries(scores).map(([name, { recalled }]) => [name, recalled]));
};

test("only universal features and relations are compared", () => {
  const gold = "Ana/PROPN/2:nsubj:pass/Fem,Style=Arch vino=venir/VERB/Fin ya/ADV/2:advmod";
  const system = "Ana/PROPN/2:nsubj/Fem vino/NOUN ya/ADV/2:obl";
  expect(right(gold, system)).toMatchObject({ words: 3, upos: 2, features: 2, lemmas: 2, uas: 3, las: 2 });
});

test("words of a multiword token align by their forms", () => {
  expect(right("a dar +se +lo ya", "a darse +lo ya")).toEqual({ tokens: 3, sentences: 1, words: 3 });
  expect(right("a ver +lo ya", "a | verlo ya")).toEqual({ tokens: 3, sentences: 0, words: 2 });
});

test("a word whose governor is not aligned has no right head, even as a root", () => {
  expect(right("a/X/2:mark ver/X +lo/X/2:obj", "a/X/0:root verlo/X/1:dep")).toMatchObject({ uas: 0 });
});

const TURKISH = readGold(
  conllu(`
    1 Sen sen PRON _ _ 2 nsubj
    2-3 küçüksün
    2 küçük küçük ADJ _ _ 0 root
    3 sün i AUX _ Person=2 2 cop`),
  { file: "a.conllu" },
)[0] as GoldDocument;

test("a Turkish multiword token is one word, and a plain treebank has no pronoun scores", () => {
  const resolved = linked(parse("tr", "Sen/PRON/2:nsubj küçüksün=küçük/ADJ/2"), {});
  const summary = summarize([scoreResolved(TURKISH, resolved)]);
  expect(summary).toMatchObject({ words: { gold: 2 }, features: { f1: 100 }, lemmas: { f1: 100 }, las: { f1: 100 } });
  expect(Object.keys(summary)).not.toContain("detection");
});

test("gold words come without their tags and trees", () => {
  const words = [{ form: "Sen" }, { form: "küçüksün", upos: "_", feats: {}, deprel: "_" }];
  expect(goldInput(TURKISH, "tr", "words")).toMatchObject({ sentences: [{ words }] });
});
