import { describe, expect, test } from "vitest";
import type { ResolvedText } from "../../src/core/resolved.js";
import { type GoldDocument, readGold } from "../../src/evaluate/gold.js";
import { faultOf, mistakesOf } from "../../src/evaluate/mistakes.js";
import { type DocumentScore, scoreConllu, scoreResolved } from "../../src/evaluate/score.js";
import { summarize } from "../../src/evaluate/summary.js";
import { type ConlluDocument, readConllu } from "../../src/read/conllu/read.js";
import { writeConllu } from "../../src/write/conllu/write.js";
import { conllu } from "../helpers/conllu.js";
import { linked } from "../helpers/linked.js";
import { parse } from "../helpers/parse.js";

const gold = (source: string) => readGold(source, { file: "gold" })[0] as GoldDocument;
const verdicts = ({ outcomes }: DocumentScore) =>
  outcomes.map((outcome) => (outcome.right ? "right" : (faultOf(outcome) ?? "unscored"))).join(" ");
const judge = (labels: string, resolved: ResolvedText) => verdicts(scoreResolved(gold(labels), resolved));

const SAW = parse(
  "es",
  "Pedro/PROPN/2:nsubj vio/VERB/3,Sing,Fin a/ADP/4:case Ana/PROPN/2:obj ./PUNCT/2:punct | Sonreía/VERB/0:root/3,Sing,Fin",
);

test.each([
  ["Pedro vio a [Ana|e1]. [Sonreía|s3=e1]", { Sonreía: "Ana" }, "right"],
  ["Pedro vio a [Ana|e1]. [Sonreía|s3=e1]", { Sonreía: "Pedro" }, "misresolved"],
  ["Pedro vio a [Ana|e1]. [Sonreía|s3=e1]", {}, "unresolved"],
  ["Pedro vio a Ana. [Sonreía|s3=x]", { Sonreía: "Ana" }, "overresolved"],
  ["Pedro vio a Ana. [Sonreía|s3=e1]", {}, "unscored"],
  ["Pedro vio a [Ana|e1]. [Sonreía|s1=e1]", { Sonreía: "Ana" }, "wrong-person"],
  ["Pedro [vio|s3=e1] a [Ana|e1]. Sonreía", { Sonreía: "Ana" }, "missed spurious"],
])("%s with %j is %s", (labels, answers, expected) => {
  expect(judge(labels, linked(SAW, answers))).toBe(expected);
});

test("recall needs a named entity, precision an antecedent, and detection neither", () => {
  const scores = [
    scoreResolved(gold("Pedro [vio|s3=e1] a [Ana|e1]. [Sonreía|s3=e1]"), linked(SAW, { Sonreía: "Ana" }, 0.9)),
    scoreResolved(gold("Pedro vio a Ana. [Sonreía|s3=x]"), linked(SAW, { Sonreía: "Ana" }, 0.95)),
    scoreResolved(gold("Pedro vio a [Ana|e1]. [Sonreía|s1=e1]"), linked(SAW, {}, 0.5)),
  ];
  const { detection, rightName, calibration, conll } = summarize(scores);
  expect(detection).toMatchObject({ precision: 100, recall: 75, byPerson: { 1: { recall: 0 }, 3: { system: 3 } } });
  expect(rightName?.zeros).toMatchObject({ precision: 50, recall: 50, gold: 2, system: 2 });
  expect(calibration?.expectedError).toBeCloseTo(42.5);
  expect(conll).toBeUndefined();
});

test("a mistake is given with its context and both answers", () => {
  const score = scoreResolved(gold("Pedro vio a [Ana|e1]. [Sonreía|s3=e1]"), linked(SAW, { Sonreía: "Pedro" }, 0.6));
  expect(mistakesOf(score)).toMatchObject([
    {
      fault: "misresolved",
      context: "Pedro vio a Ana. ⟦Sonreía⟧",
      gold: { phrases: [{ text: "Ana" }] },
      given: { antecedent: { text: "Pedro" }, confidence: 0.6 },
    },
  ]);
});

describe("the antecedent is judged by its head", () => {
  const came = (subject: string) => parse("es", `${subject} vino/VERB/3,Sing,Fin | Sonreía/VERB/0:root/3,Sing,Fin`);

  test("a phrase is not the phrase inside it", () => {
    const parsed = came("La/DET/2:det hija/NOUN/vino:nsubj de/ADP/4:case Ana/PROPN/2:nmod");
    const labels = "La hija de [Ana|e1] vino [Sonreía|s3=e1]";
    expect(judge(labels, linked(parsed, { Sonreía: "La hija de Ana" }))).toBe("misresolved");
    expect(judge(labels, linked(parsed, { Sonreía: "Ana" }))).toBe("right");
  });

  test("a name that swallows a second name is only the first", () => {
    const resolved = linked(came("Eva/PROPN/vino:nsubj Ruiz/PROPN/1:flat"), { Sonreía: "Eva Ruiz" });
    expect(judge("[Eva Ruiz|e1] vino [Sonreía|s3=e1]", resolved)).toBe("right");
    expect(judge("[Eva|e2] [Ruiz|e1] vino [Sonreía|s3=e1]", resolved)).toBe("misresolved");
  });

  const couple = came("Ana/PROPN/vino:nsubj y/CCONJ/3:cc Luis/PROPN/1:conj");
  const corefud = (entity: string) =>
    conllu(`
      1 Ana _ PROPN _ _ 4 nsubj _ Entity=(e3--1(e1--1)
      2 y _ CCONJ _ _ 3 cc
      3 Luis _ PROPN _ _ 1 conj _ Entity=e3)
      4 vino _ VERB _ _ 0 root

      0.1 _ _ PRON _ Person=3 _ _ 1:nsubj Entity=(${entity}--1)
      1 Sonreía _ VERB _ _ 0 root`);

  test.each([
    ["e3", "Ana y Luis", "right"],
    ["e3", "Ana", "misresolved"],
    ["e1", "Ana y Luis", "misresolved"],
    ["e1", "Ana", "right"],
  ])("a group is not its first conjunct: %s as %s is %s", (entity, answer, expected) => {
    const resolved = linked(couple, { Sonreía: answer });
    expect(judge(`[Ana|e1] [y|e3] Luis vino [Sonreía|s3=${entity}]`, resolved)).toBe(expected);
    expect(judge(corefud(entity), resolved)).toBe(expected);
  });
});

test("a Turkish word may be a noun phrase and bear a zero", () => {
  const parsed = parse(
    "tr",
    `Ayşe/PROPN/3:nsubj/Nom annesini=anne/NOUN/3:obj/Acc,psor3,psorSing aradı/VERB/3,Sing,Fin |
     Onu=o/PRON/3:obj/Acc,3,Sing,Prs Ali/PROPN/3:nsubj/Nom gördü/VERB/3,Sing,Fin`,
  );
  const resolved = linked(parsed, { annesini: "Ayşe", Onu: "annesini" });
  expect(judge("[Ayşe|e1] [annesini|e2 p3=e1] aradı [Onu|e2 pro] Ali gördü", resolved)).toBe("right right");
  expect(judge("[Ayşe|e1] [annesini|e2 p3=e1] aradı [Onu|e1 pro] Ali gördü", resolved)).toBe("right misresolved");
  expect(judge("[Ayşe|e1] [annesini|e2 s3=e1] aradı Onu Ali gördü", resolved)).toBe("spurious missed spurious");
});

test.each([
  ["[usted|e1 pro] [Vuestra Señoría|e1 pro] dár[se|e1 pro][lo|e1 pro] que [sí|e1 pro] [Onlara|e1 pro]", 6],
  ["[yo|e1 pro] [tus|e1 pro] [BİZE|e1 pro] [kendim|e1 pro] [kendi|e1 pro] [geldim|s1=e1]", 0],
  ["[eso|e1 pro] [ello|e1 pro] [la|e1 pro] que [los|e1 pro] cuales", 0],
])("recall counts third-person forms but for those left out: %s", (labels, expected) => {
  const document = gold(`[Ana|e1] ${labels}`);
  const nothing = { language: "es", text: document.text, sentences: [], links: [], chains: [] } as const;
  expect(summarize([scoreResolved(document, nothing)]).rightName?.overt.gold).toBe(expected);
});

describe("in CorefUD", () => {
  const parsed = parse(
    "es",
    `Ana/PROPN/2:nsubj ríe/VERB/3,Sing,Fin |
     Se=él/PRON/3:expl/3,Prs,Reflex ha=haber/AUX/3:aux/3,Sing,Fin ido/VERB/Part`,
  );
  const source = (first: string, second: string, zero: string) =>
    conllu(`
      1 Ana _ PROPN _ _ 2 nsubj _ ${first}
      2 ríe _ VERB _ VerbForm=Fin 0 root _ ${second}

      1 Se _ PRON _ Person=3|PronType=Prs|Reflex=Yes 3 expl _ Entity=(e1--1)
      2 ha _ AUX _ VerbForm=Fin 3 aux
      2.1 _ _ PRON _ Person=3 _ _ 3:nsubj Entity=(${zero})
      3 ido _ VERB _ VerbForm=Part 0 root`);
  const resolved = linked(parsed, { ha: "Ana", Se: "Ana" });

  test("a zero is at the word that agrees, and reflexive se is left out", () => {
    const { outcomes } = scoreResolved(gold(source("Entity=(e1--1)", "_", "e1--1")), resolved);
    expect(outcomes).toMatchObject([{ start: 11, end: 13, right: true }]);
  });

  test("expletives and clauses name nothing", () => {
    expect(judge(source("Entity=(e1--1)", "_", "e1--1-Ref:lex"), resolved)).toBe("overresolved");
    expect(judge(source("Entity=(e1--2", "Entity=e1)", "e1--1"), resolved)).toBe("overresolved");
  });

  test("a system's CoNLL-U is judged like its links, whatever its spacing", () => {
    const system = readConllu(writeConllu(resolved), { file: "system" })[0] as ConlluDocument;
    expect(verdicts(scoreConllu(gold("[Ana|e1]   ri\u0301e\n\nSe [ha|s3=e1] ido"), system))).toBe("right");
    expect(() => scoreConllu(gold("[Ana|e1] llora"), system)).toThrow(/has "llora", the system's has "ríe/);
  });
});
