import { ProdropError } from "../core/errors.js";
import type { ConlluDocument } from "../read/conllu/document.js";
import type { GoldDocument } from "./gold.js";

/** A character with its accents. Spacing and invisible characters may differ between two copies of a text. */
const LETTER = /[^\s\p{M}\p{Cf}\p{Cc}]\p{M}*/gu;

/** A copy of another tool's document whose offsets index the gold text. */
export function onGoldText(system: ConlluDocument, gold: GoldDocument): ConlluDocument {
  if (system.text === gold.text) return system;
  const [own, wanted] = [[...system.text.matchAll(LETTER)], [...gold.text.matchAll(LETTER)]];
  // An offset that falls in white space moves to the nearest letter inside its span.
  const starts = new Int32Array(system.text.length + 1).fill(gold.text.length);
  const ends = new Int32Array(system.text.length + 1);
  let passed = 0;
  for (let at = 0; at < Math.max(own.length, wanted.length); at++) {
    const [letter, goldLetter] = [own[at], wanted[at]];
    if (!letter || !goldLetter || letter[0].normalize() !== goldLetter[0].normalize()) {
      throw differentTexts(gold, excerpt(gold.text, goldLetter?.index), excerpt(system.text, letter?.index));
    }
    starts.fill(goldLetter.index, passed, letter.index + 1);
    ends.fill(
      goldLetter.index + goldLetter[0].length,
      letter.index + 1,
      (own[at + 1]?.index ?? system.text.length) + 1,
    );
    passed = letter.index + 1;
  }
  const copy = structuredClone(system);
  const words = copy.sentences.flatMap((sentence) => sentence.words);
  const spans = [copy.sentences, words, words.map(({ token }) => token), copy.emptyNodes, copy.mentions];
  for (const span of new Set(spans.flat())) {
    const end = ends[span.end] ?? 0;
    Object.assign(span, { start: Math.min(starts[span.start] ?? 0, end), end });
  }
  return { ...copy, text: gold.text };
}

function excerpt(text: string, from: number | undefined): string {
  return from === undefined ? "nothing more" : JSON.stringify(text.slice(from, from + 30));
}

function differentTexts({ id }: GoldDocument, wanted: string, found: string): ProdropError {
  const problem = `Where the gold document ${JSON.stringify(id)} has ${wanted}, the system's has ${found}.`;
  return new ProdropError("invalid-input", `${problem} Give the same texts in the same order.`);
}
