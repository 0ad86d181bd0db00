import { hasSuffix, withoutSuffix } from "../../core/suffix.js";
import type { Sentence, Word } from "../../core/syntax.js";
import { firstNameGender } from "../features.js";

const RELATION_BY_CASE: Readonly<Record<string, string>> = {
  Acc: "obj",
  Dat: "obl",
  Abl: "obl",
  Loc: "obl",
  Ins: "obl",
};

/** What the apostrophe settles about a sentence's names. */
export function readNames(sentence: Sentence): Map<Word, Partial<Word>> {
  const settled = new Map<Word, Partial<Word>>();
  for (const word of sentence.words) {
    if (word.upos !== "PROPN" || !hasSuffix(word.form)) continue;
    settled.set(word, { lemma: withoutSuffix(word.form), ...apartFromSubject(sentence, word) });
  }
  return settled;
}

/** _Zeynep Can'dan_ cannot be one subject, since a subject has no such case: it is two people. */
function apartFromSubject(sentence: Sentence, name: Word): Partial<Word> {
  const first = sentence.words[name.head - 1];
  const deprel = RELATION_BY_CASE[name.feats.Case ?? ""];
  const isJoined = name.deprel === "flat" && first?.deprel === "nsubj";
  return isJoined && deprel && firstNameGender(name.form) ? { head: first.head, deprel } : {};
}
