import fc from "fast-check";
import { expect, it } from "vitest";
import { findMentions } from "../../../src/analyse/find-mentions.js";
import { isNounPhrase, isPronoun } from "../../../src/core/mention.js";
import type { ResolvedText } from "../../../src/core/resolved.js";
import type { Language } from "../../../src/core/syntax.js";
import { followLinks } from "../../../src/entities/follow-links.js";
import { REWRITE_MODES, rewrite } from "../../../src/write/rewrite/rewrite.js";
import { parse } from "../../helpers/parse.js";

const RUN = { seed: 1978, numRuns: 400 };
const FINITE = "VERB/@/3,Sing,Fin";
/** Words in the parse notation, with `@` for the arc. They are shuffled into trees far worse than any parser's. */
const WORDS: Record<Language, string[]> = {
  es: `Ana/PROPN/@ Isabel/PROPN/@ Óscar/PROPN/@ alcalde/NOUN/@/Masc,Sing agua/NOUN/@/Fem,Sing su/DET/@/Poss Su/DET/@/Poss él/PRON/@
    La/PRON/@ le/PRON/@ No/ADV/@ de/ADP/@ y/CCONJ/@ Vio=ver/${FINITE} dijo=decir/${FINITE} gusta=gustar/${FINITE}
    Íbamos=ir/VERB/@/1,Plur,Fin Él/PRON/@ ¿/PUNCT/@ ,/PUNCT/@ —/PUNCT/@ 🙂/SYM/@`.split(/\s+/),
  tr: `Selim/PROPN/@ Ayşe'nin/PROPN/@/Gen çocuk/NOUN/@/Nom annesini=anne/NOUN/@/Acc,psor3 Işığı=ışık/NOUN/@/Nom,psor3 Ona/PRON/@/Dat
    o/PRON/@ da/PART/@ için/ADP/@ Ama/CCONJ/@ İçti/${FINITE} dedi=de/${FINITE} geldiğini/VERB/@/Part,Acc,psor3
    Geldim/VERB/@/1,Sing,Fin "/PUNCT/@ ,/PUNCT/@ 🙂/SYM/@`.split(/\s+/),
};
const RELATIONS = ["nsubj", "obj", "obl", "det", "case", "conj", "ccomp", "advcl", "nmod", "amod", "punct"];

const sentence = (language: Language) =>
  fc
    .tuple(
      fc.array(fc.tuple(fc.constantFrom(...WORDS[language]), fc.constantFrom(...RELATIONS), fc.nat()), {
        minLength: 1,
        maxLength: 7,
      }),
      fc.nat(),
    )
    .map(([words, pick]) => {
      const root = pick % words.length;
      // Each word hangs from one between it and the root, so there is no cycle.
      const headOf = (at: number, choice: number) => root + Math.sign(at - root) * (choice % Math.abs(at - root)) + 1;
      return words
        .map(([word, deprel, choice], at) =>
          word.replace("@", at === root ? "0:root" : `${headOf(at, choice)}:${deprel}`),
        )
        .join(" ");
    });

const texts: fc.Arbitrary<ResolvedText> = fc.constantFrom<Language>("es", "tr").chain((language) =>
  fc
    .tuple(fc.array(sentence(language), { minLength: 3, maxLength: 8 }), fc.infiniteStream(fc.nat(99)), fc.boolean())
    .map(([sentences, choices, wraps]) => {
      const clean = parse(language, sentences.join(" | "));
      const next = () => choices.next().value as number;
      const parsed = { ...clean, text: clean.text.replaceAll(" ", () => (wraps && next() < 25 ? "\n" : " ")) };
      const mentions = findMentions(parsed);
      const phrases = mentions.filter(isNounPhrase);
      const links = mentions.filter(isPronoun).map((pronoun) => ({
        pronoun,
        antecedent: phrases[next() % phrases.length] ?? null,
        confidence: 0.5 + next() / 200,
        alternatives: [],
      }));
      return followLinks(parsed, { mentions, links });
    }),
);
const modes = fc.constantFrom(...REWRITE_MODES);

it("changes nothing outside its edits, which are in order and keep every line break", () => {
  let made = 0;
  const property = fc.property(texts, modes, (resolved, mode) => {
    const { text, edits } = rewrite(resolved, { mode, minConfidence: 0 });
    made += edits.length;
    for (const [at, { start, end }] of edits.entries())
      expect(start >= (edits[at - 1]?.end ?? 0) && end >= start).toBe(true);
    const undone = edits.reduceRight(
      (now, { start, end, replacement }) => now.slice(0, start) + replacement + now.slice(end),
      resolved.text,
    );
    expect(text).toBe(undone);
    expect(text.split("\n").length).toBe(resolved.text.split("\n").length);
    expect(text).not.toMatch(/undefined| {2}|\p{Surrogate}/u);
  });
  fc.assert(property, RUN);
  expect(made).toBeGreaterThan(100);
});

it("spells out only trusted third persons, and each entity once a sentence", () => {
  const property = fc.property(texts, modes, fc.constantFrom(0, 0.7, 0.9), (resolved, mode, minConfidence) => {
    const places = new Map<string, number>();
    for (const { pronoun, entity } of rewrite(resolved, { mode, minConfidence }).edits) {
      const link = resolved.links.find((one) => one.pronoun.start === pronoun.start && one.chain.id === entity);
      expect(link?.pronoun.person).toBe(3);
      expect(link?.confidence).toBeGreaterThanOrEqual(minConfidence);
      const key = `${link?.pronoun.sentence.index} ${entity}`;
      expect(places.get(key) ?? pronoun.start).toBe(pronoun.start);
      places.set(key, pronoun.start);
    }
  });
  fc.assert(property, RUN);
});

it("leaves one whole chunk alone, and gives chunks that add up to the text", () => {
  const property = fc.property(texts, fc.nat(), (resolved, pick) => {
    const { length } = resolved.text;
    expect(rewrite(resolved, { minConfidence: 0, chunks: [{ start: 0, end: length }] }).edits).toEqual([]);
    const cut = pick % length;
    const { text, chunks } = rewrite(resolved, {
      minConfidence: 0,
      chunks: [
        { start: 0, end: cut },
        { start: cut, end: length },
      ],
    });
    expect(chunks?.join("")).toBe(text);
  });
  fc.assert(property, RUN);
});
