import type { Mention } from "../../../core/mention.js";
import type { Sentence, Word } from "../../../core/syntax.js";
import { child } from "../../../core/tree.js";
import type { Site } from "../../wording.js";
import { lower } from "./base-form.js";

const JOINS_CLAUSES = /^(?:[,;]|ve|ama|fakat|ancak|çünkü)$/;

export const isTensed = ({ feats, upos }: Word) =>
  feats.VerbForm === "Fin" || ((upos === "VERB" || upos === "AUX") && !feats.VerbForm && feats.Person !== undefined);

/** Whether a clause that could stand alone ends with the word: _ateşi var, …_; _iki dişi eksik, …_; _geldi ve …_ */
export function endsFreeClause(sentence: Sentence, word: Word): boolean {
  if (!JOINS_CLAUSES.test(lower(sentence.words[word.id])) || /(?:s[ae](?:[mnk]|l[ae]r)?|ken)$/.test(lower(word)))
    return false;
  const isPredicate = word.upos === "ADJ" && child(sentence, word, "nsubj") !== undefined;
  return isTensed(word) || isPredicate || /^(?:var|yok|değil)$/.test(lower(word));
}

/** By the words, since a parser often hangs the first of two clauses below the second. */
export function endsClauseBefore(pronoun: Mention, subject: Mention, quotation: Site["quotation"]): boolean {
  const { sentence } = pronoun;
  const voice = quotation(sentence, subject.head);
  if (quotation(sentence, pronoun.head) !== voice) return false;
  // In _geldi, dedi_ the first clause is what was said.
  if (subject.head.lemma === "de") return false;
  return sentence.words
    .slice(pronoun.head.id - 1, subject.head.id - 1)
    .some((word) => quotation(sentence, word) === voice && endsFreeClause(sentence, word));
}
