// A pronoun, or a noun with the words around it but none of the phrases after it.
import type { Gender, GrammaticalNumber } from "../../../core/mention.js";
import type { Word } from "../../../core/syntax.js";
import { INDEFINITE_DETERMINERS, titleOf } from "../../../languages/es/words.js";
import { firstNameGender, toGender, toNumber } from "../../../languages/features.js";
import { isCapitalized } from "../../../languages/letters.js";
import { COORDINATORS } from "../word-lists.js";
import type { NounPhrase, Pronoun } from "./chunk.js";
import type { Tags } from "./tags.js";

const ARTICLE = /^(el|l[aeo]s?)$/;

export function pronounAt(tags: Tags, at: number): Pronoun | undefined {
  const form = tags.pronoun(at);
  return form && { type: "pronoun", from: at, to: at + 1, head: tags.word(at), clitic: tags.isClitic(at), ...form };
}

/** _El que_, _los cuales_, _lo que_. */
export function relativeAfterArticle(tags: Tags, at: number): Pronoun | undefined {
  if (!ARTICLE.test(tags.form(at)) || (tags.words[at - 1]?.token === tags.words[at]?.token && tags.isVerb(at - 1))) {
    return undefined;
  }
  const relative = tags.upos(at + 1) === "PRON" ? pronounAt(tags, at + 1) : undefined;
  if (relative?.kind !== "relative") return undefined;
  const { Number: number, Gender: gender } = tags.word(at).feats;
  return { ...relative, from: at, number: toNumber(number), gender: toGender(gender) };
}

export function simplePhrase(tags: Tags, from: number): NounPhrase | Pronoun | undefined {
  const start = pastPremodifiers(tags, from);
  const upos = tags.upos(start);
  if (upos === "NOUN" || upos === "PROPN") {
    const usted = upos === "PROPN" ? pronounAt(tags, start) : undefined;
    return usted ?? nounPhrase(tags, from, start);
  }
  // _Todos ellos_.
  const mayBePronoun = start === from || (start === from + 1 && /^tod[oa]s$/.test(tags.form(from)));
  const pronoun = upos === "PRON" && mayBePronoun && !tags.isClitic(start) ? pronounAt(tags, start) : undefined;
  if (pronoun) {
    // _Uno de ellos_ and _aquellos que vinieron_ describe, as a noun does.
    const described = pronoun.kind === "other" ? tags.form(start + 1) === "de" : describes(tags, pronoun);
    return described ? nounPhrase(tags, from, start) : { ...pronoun, from };
  }
  // With no noun, the last word before it heads the phrase: _el viejo_, _los dos_, _la de Ana_, _el mismo_.
  if (tags.upos(from) !== "DET" && tags.upos(from) !== "NUM") return undefined;
  if (upos === "PRON" && /^(Ind|Dem)$/.test(tags.word(start).feats.PronType ?? ""))
    return nounPhrase(tags, from, start);
  let head = start - 1;
  while (head > from && !/^(DET|NUM|ADJ)$/.test(tags.upos(head) ?? "")) head--;
  return (head === from && pronounAt(tags, from)) || nounPhrase(tags, from, head);
}

function describes(tags: Tags, { kind, to }: Pronoun): boolean {
  return kind === "demonstrative" && tags.form(to) === "que" && tags.upos(to) === "PRON";
}

function pastPremodifiers(tags: Tags, from: number): number {
  for (let at = from; ; at++) {
    const upos = tags.upos(at);
    if (upos === "NUM" || upos === "ADJ") continue;
    // _Todos los demás_ has three, but in _el 5 el rey llegó_ a new phrase starts.
    if (upos === "DET" && (at === from || !ARTICLE.test(tags.form(at)) || tags.upos(at - 1) === "DET")) continue;
    // _Un muy "buen" día_.
    const leadsOn = /^(ADJ|NUM)$/.test(tags.upos(at + 1) ?? "");
    if (at > from && upos === "ADV" && leadsOn) continue;
    if (at > from && tags.isQuote(at) && (leadsOn || /^(NOUN|PROPN)$/.test(tags.upos(at + 1) ?? ""))) continue;
    return at;
  }
}

function nounPhrase(tags: Tags, from: number, at: number): NounPhrase {
  const head = tags.word(at);
  const name = head.upos === "PROPN" ? tags.words.slice(at, pastName(tags, at)) : [];
  const to = pastPostmodifiers(tags, at + (name.length || 1));
  const before = tags.words.slice(from, at);
  const determiners = before.filter(({ upos }) => upos === "DET");
  const marked = name.length > 0 ? [...determiners.toReversed(), head] : [head, ...determiners.toReversed()];
  const parts: Pronoun[] = [];
  for (let index = from; index < to; index++) {
    const owner = /^(DET|ADJ)$/.test(tags.upos(index) ?? "") ? pronounAt(tags, index) : undefined;
    if (owner && index !== at) parts.push(owner);
  }
  const counted = before.some(({ upos }) => upos === "NUM") && determiners.length === 0;
  return {
    type: "np",
    from,
    to,
    head,
    name,
    parts,
    determined: determiners.length > 0 || head.upos === "DET",
    indefinite: counted || determiners.some(({ form }) => INDEFINITE_DETERMINERS.has(form.toLowerCase())),
    person: 3,
    number: numberOf(marked) ?? (name.length > 0 ? "singular" : null),
    gender: (name.length > 0 && determiners.length === 0 ? nameGender(name) : null) ?? genderOf(marked),
  };
}

function numberOf(words: readonly Word[]): GrammaticalNumber | null {
  return toNumber(words.find(({ feats }) => feats.Number)?.feats.Number);
}

function genderOf(words: readonly Word[]): Gender | null {
  return toGender(words.find(({ feats }) => feats.Gender)?.feats.Gender);
}

function nameGender([first]: readonly Word[]): Gender | null {
  return titleOf(first?.form)?.gender ?? firstNameGender(first?.form ?? "");
}

/** _José María Aznar_, _Banco de la Nación_, _Agenda 2000_, _Ministerio de Trabajo y Seguridad_. */
function pastName(tags: Tags, from: number): number {
  let [at, hasComplement] = [from + 1, false];
  for (;;) {
    if (tags.upos(at) === "PROPN" || (tags.upos(at) === "NUM" && tags.upos(at + 1) !== "NOUN")) at++;
    else if (tags.form(at) === "de") {
      const next = tags.upos(at + 1) === "DET" && ARTICLE.test(tags.form(at + 1)) ? at + 2 : at + 1;
      if (tags.upos(next) !== "PROPN") return at;
      [at, hasComplement] = [next + 1, true];
    } else if (hasComplement && /^[ye]$/.test(tags.form(at)) && continuesName(tags, at + 1)) at += 2;
    else return at;
  }
}

function continuesName(tags: Tags, at: number): boolean {
  const word = tags.words[at];
  return word?.upos === "PROPN" && isCapitalized(word.form) && !firstNameGender(word.form);
}

/** _Muy guapa y alta_, _por ciento_. */
function pastPostmodifiers(tags: Tags, from: number): number {
  for (let at = from; ; ) {
    const joined = at > from && COORDINATORS.has(tags.form(at)) && tags.upos(at + 2) !== "NOUN";
    const adjective = joined || tags.upos(at) === "ADV" ? at + 1 : at;
    if (tags.upos(adjective) === "ADJ") at = adjective + 1;
    else if (tags.form(at) === "%") at++;
    else if (tags.form(at) === "por" && /^cien(to)?$/.test(tags.form(at + 1))) at += 2;
    else return at;
  }
}
