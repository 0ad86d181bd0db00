import type { Agreement, Gender, Mention } from "../../core/mention.js";
import { spell } from "../../core/phrase.js";
import type { Sentence, Word } from "../../core/syntax.js";
import { child, children } from "../../core/tree.js";
import { firstNameGender, toGender, toNumber } from "../features.js";
import { titleOf } from "./words.js";

const POSSESSIVE = /^(su|mi|tu|nuestr[oa]|vuestr[oa])s?$/i;

export function nounAgreement(sentence: Sentence, word: Word): Agreement {
  const determiner = children(sentence, word).find(({ deprel, id }) => deprel === "det" && id < word.id);
  const number = toNumber(word.feats.Number) ?? toNumber(determiner?.feats.Number);
  const marked = toGender(word.feats.Gender) ?? toGender(determiner?.feats.Gender);
  if (word.upos !== "PROPN") return { person: 3, number, gender: marked };
  return { person: 3, number: number ?? "singular", gender: marked ?? nameGender(sentence, word) };
}

function nameGender(sentence: Sentence, name: Word): Gender | null {
  const titled = (titleOf(sentence.words[name.id - 2]?.form) ?? titleOf(name.form))?.gender;
  return titled ?? firstNameGender(name.form) ?? firstNameGender(child(sentence, name, "flat")?.form ?? "");
}

export function citationForm(mention: Mention, words: readonly Word[], owner: string | undefined): string {
  const [first, ...rest] = words;
  if (!first || first.upos === "PROPN") return spell(words);
  if (owner === undefined || !POSSESSIVE.test(first.form)) {
    const opensSentence = /^\p{Lu}\p{Ll}*$/u.test(first.form) && first.upos === "DET" && mention.kind !== "name";
    return spell(opensSentence ? [{ ...first, form: first.form.toLowerCase() }, ...rest] : words);
  }
  const articles = mention.gender === "feminine" ? ["la", "las"] : ["el", "los"];
  const ofOwner = owner.startsWith("el ") ? `d${owner}` : `de ${owner}`;
  return `${articles[mention.number === "plural" ? 1 : 0]} ${spell(rest)} ${ofOwner}`;
}

/** Only a definite phrase repeats another. _El_ is left out, since _del_ and _al_ hold half of it. */
export function repetitionKey(_: Mention, phrase: string): string | undefined {
  return /^(el?|l|la|los|las) /.test(phrase) ? phrase.replace(/^e?l /, "") : undefined;
}
