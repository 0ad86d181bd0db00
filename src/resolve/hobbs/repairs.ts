// Where a Turkish parse goes against case and word order, case and word order win.

import type { Node } from "../../core/constituents.js";
import type { Sentence, Word } from "../../core/syntax.js";
import { children, parent, relation } from "../../core/tree.js";
import { looksAccusative } from "../../languages/tr/zeros.js";

/** _Şoförü_ is "the driver" as an object and "his driver" as a subject. Where nothing possesses it, it is the first. */
export function caseOf(sentence: Sentence, word: Word, hasNullPossessor: boolean): string {
  const tagged = word.feats.Case?.toLowerCase() ?? "nom";
  return tagged === "nom" && !hasNullPossessor && looksAccusative(sentence, word) ? "acc" : tagged;
}

/** The id of the word that a phrase hangs on, which is a step higher where it cannot modify its noun. */
export function governorOf(sentence: Sentence, word: Word, phrase: Node): number {
  const noun = phrase.case && relation(word) === "nmod" ? parent(sentence, word) : undefined;
  if (!noun || noun.head === 0) return word.head;
  // No accusative does: "şoförü kamyonunda gördü". Nor does a nominative before the possessor: "Ali onun evinde".
  const isLaterPossessor = (other: Word) => other.feats.Case === "Gen" && other.id > word.id;
  const isStray = phrase.case === "acc" || (phrase.case === "nom" && children(sentence, noun).some(isLaterPossessor));
  return isStray ? noun.head : word.head;
}

/** The subject of a nominalised clause is a genitive, as in "kralın taşıdığı", and no other case is a subject's. */
export function isSubject(word: Word, phrase: Node, predicate: Word): boolean {
  if (phrase.case === "gen" && predicate.upos === "VERB" && word.deprel === "nmod:poss") return true;
  return ["nsubj", "csubj"].includes(relation(word)) && ["nom", "gen"].includes(phrase.case ?? "nom");
}

/** As an object a name takes the accusative, so a bare one can only be a subject: "Annesini sever Ahmet". */
export function isNominativeName(phrase: Node): boolean {
  return phrase.case === "nom" && phrase.mention?.kind === "name";
}
