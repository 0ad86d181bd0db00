import type { Known } from "../../src/core/known.js";
import { check } from "../../src/core/schema.js";
import type { Language } from "../../src/core/syntax.js";
import { KNOWN } from "../../src/known/schema.js";
import { decide } from "../../src/pipeline.js";
import { asProse } from "../../src/read/prose/prose.js";
import { rewrite } from "../../src/write/rewrite/rewrite.js";
import { toDocument } from "../../src/write/to-document.js";
import { judged } from "../helpers/judged.js";

/** A text with its pointers, to be decided under any facts. `turns` gives a speaker to each sentence. */
export function story(notation: string, said = {}, language: Language = "es", turns: string[] = []) {
  const read = judged(language, notation, said);
  const { text, sentences } = read.analysis;
  const speakers = turns.map((name, at) => ({ name, start: sentences[at].start, end: sentences[at].end }));
  const resolved = (known?: Known) =>
    decide(read, { known: known && check(KNOWN, known), prose: { ...asProse(text), speakers } });
  const document = (known?: Known) => toDocument(resolved(known));
  return {
    resolved,
    document,
    at: (words: string) => ({ start: text.indexOf(words), end: text.indexOf(words) + words.length }),
    /** The name of each pronoun's entity. */
    who(known?: Known) {
      const { pronouns, entities } = document(known);
      return pronouns.map(({ entity }) => entities[entity].name);
    },
    english: (known?: Known) => document(known).pronouns.map(({ english }) => english),
    rewritten: (known?: Known) => rewrite(resolved(known)).text,
  };
}
