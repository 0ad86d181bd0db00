import { expect, it } from "vitest";
import type { ResolvedText } from "../../src/core/resolved.js";
import { goldFromLabelled } from "../../src/evaluate/gold.js";
import { insertionCounter } from "../../src/evaluate/insertions.js";
import { linked, withParts } from "../helpers/linked.js";
import { parse } from "../helpers/parse.js";
import { ANA, verb } from "../write/rewrite/sentences.js";

const story = (last: string) => parse("es", `${ANA} | ${ANA.replace("Ana", "Eva")} | ${last}`);

/** The labels give the last word's subject to `entity`. Ana is `e1` and Eva `e2`. */
function count(resolved: ResolvedText, entity: string, { formal = false, threshold = 0 } = {}) {
  const { text } = resolved;
  const at = (word: string) => ({ start: text.indexOf(word), end: text.indexOf(word) + word.length, text: word });
  const mentions = ["Ana", "Eva"].map((name, index) => ({ ...at(name), pronoun: false, entity: `e${index + 1}` }));
  const zero = { ...at(text.split(" ").at(-1) ?? ""), role: "subject", person: 3, entity, formal } as const;
  return insertionCounter(goldFromLabelled({ id: "1", text, mentions, zeros: [zero] }), resolved)(threshold);
}
const dined = linked(story(verb("Cenó=cenar")), { Cenó: "Ana" }, 0.7);

it("fills a gap only with the right name", () => {
  expect(count(dined, "e1")).toEqual({ inserted: 1, right: 1, gaps: 1, filled: 1 });
  expect(count(dined, "e2")).toEqual({ inserted: 1, right: 0, gaps: 1, filled: 0 });
  expect(count(dined, "e1", { threshold: 0.8 })).toEqual({ inserted: 0, right: 0, gaps: 1, filled: 0 });
});

it("sees no gap at usted, and counts a name there as wrong", () => {
  expect(count(dined, "e1", { formal: true })).toEqual({ inserted: 1, right: 0, gaps: 0, filled: 0 });
});

it("judges a group by all its members", () => {
  const both = withParts(story("Cenaron=cenar/VERB/0:root/3,Plur,Fin"), ["Ana", "Eva"]);
  expect(["e1+e2", "e1", "e1+e3"].map((entity) => count(both, entity).right)).toEqual([1, 0, 0]);
});
