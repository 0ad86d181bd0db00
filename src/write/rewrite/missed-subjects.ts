// Signs that a sentence has a subject which the analysis did not see.
import type { FollowedLink } from "../../core/resolved.js";
import type { ParsedText, Sentence, Word } from "../../core/syntax.js";
import { children, relation } from "../../core/tree.js";
import { namesPerson } from "../../languages/animacy.js";
import { lowerCase } from "../../languages/letters.js";
import { packFor } from "../../languages/registry.js";

const RECENT_SENTENCES = 2;

/** The subject that was missed may be the owner: _başını salladı_ is not _Ali'nin başını salladı_. */
export function hasUnseenSubject(sentence: Sentence, links: readonly FollowedLink[]): boolean {
  const [root] = children(sentence, undefined);
  if (root?.upos !== "VERB" || root.feats.VerbForm !== "Fin" || root.feats.Person !== "3") return false;
  const hasSubject =
    links.some(({ pronoun }) => pronoun.role === "subject") ||
    sentence.words.some((word) => ["nsubj", "csubj"].includes(relation(word)));
  return !hasSubject && children(sentence, root).filter((word) => relation(word) === "obj").length === 1;
}

/** After a text has spoken of _hasta_, the patient, _Hasta kızıyla geldi_ may have that for its subject. */
export function opensWithKnownPerson({ language, sentences }: ParsedText, { index, words }: Sentence): boolean {
  const [first] = words;
  const noun = lowerCase(first?.form ?? "", language);
  if (!first || first.head === 0 || !namesPerson(packFor(language).lexicon, noun)) return false;
  const standsAlone = (word: Word) =>
    lowerCase(word.form, language) === noun && !["amod", "compound"].includes(relation(word));
  return sentences.slice(Math.max(0, index - RECENT_SENTENCES), index).some((one) => one.words.some(standsAlone));
}
