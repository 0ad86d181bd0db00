import type { Agreement, Mention } from "../../core/mention.js";
import { apposedName, nameWords, spell } from "../../core/phrase.js";
import { hasSuffix, withoutSuffix } from "../../core/suffix.js";
import type { Sentence, Word } from "../../core/syntax.js";
import { firstNameGender, toNumber } from "../features.js";
import { lowerCase } from "../letters.js";
import { inflect } from "./inflect.js";

/** After a third-person possessive suffix every case but the instrumental begins with _n_. */
const CASE_AFTER_POSSESSIVE =
  /(?<=[ıiuü])(?:n(?:[ıiuü]n?|[ae]|d[ae]n?|d[ae]ki|c[ae])|yl[ae]|y(?:d[ıiuü]|m[ıiuü]ş)|d[ıiuü]r)$/;
/** The possessive suffix, with the plural before it, of any word that has one. */
const OWN_POSSESSIVE = /^(?:l[ae]r)?[ıiuü]?[mn](?:[ıiuü]z)?/;

/** The word of a name that bears its suffixes: _Trump'ın_ in _Donald Trump'ın_. */
export function inflectedWord(sentence: Sentence, word: Word): Word {
  return nameWords(sentence, apposedName(sentence, word) ?? word).at(-1) ?? word;
}

export function nounAgreement(sentence: Sentence, word: Word): Agreement {
  const number = toNumber(inflectedWord(sentence, word).feats.Number) ?? "singular";
  return { person: 3, number, gender: word.upos === "PROPN" ? firstNameGender(word.form) : null };
}

/** The noun without its case ending, keeping plural and possessive: _annesini_ → _annesi_, _kitabı_ → _kitap_. */
export function uninflected({ form, lemma, feats, upos }: Word): string {
  if (hasSuffix(form)) return withoutSuffix(form);
  const possessor = feats["Person[psor]"];
  if (upos === "PROPN" && !possessor) return form;
  if (possessor === "3") return form.replace(CASE_AFTER_POSSESSIVE, "");
  const ending = form.slice(lemma.length);
  if (possessor) return form.slice(0, lemma.length) + (OWN_POSSESSIVE.exec(ending)?.[0] ?? ending);
  if (feats.Number === "Plur") return /^.+l[ae]r/.exec(form)?.[0] ?? form;
  const inflected = (feats.Case ?? "Nom") !== "Nom" || feats.VerbForm === "Fin";
  return inflected && upos === "NOUN" && lemma !== "_" ? form.charAt(0) + lemma.slice(1) : form;
}

export function citationForm(mention: Mention, words: readonly Word[], owner: string | undefined): string {
  const kept = words.filter((word) => !(word.id < mention.head.id && owner !== undefined && word.upos === "PRON"));
  const plain = kept.map((word, index) => {
    const form = index === kept.length - 1 ? uninflected(word) : word.form;
    const opensSentence =
      index === 0 && word.upos !== "PROPN" && mention.kind !== "name" && /^\p{Lu}\p{Ll}/u.test(form);
    return { ...word, form: opensSentence ? lowerCase(form, "tr") : form, token: { ...word.token } };
  });
  return owner === undefined ? spell(plain) : `${inflect({ text: owner }, "Gen")} ${spell(plain)}`;
}

/** No article tells a new thing from an old one, so only an unmodified argument counts. */
export function repetitionKey({ start, head, conjuncts, role, number }: Mention): string | undefined {
  const isBare = start === head.start && !conjuncts && !head.feats["Person[psor]"];
  return isBare && role !== "possessor" ? `${head.lemma} ${number}` : undefined;
}
