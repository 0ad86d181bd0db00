// Bracketed trees have no lemmas or features. With a noun's case given by its label, its suffixes can be read off.
import type { Agreement } from "../../../core/mention.js";
import { hasSuffix, splitSuffix } from "../../../core/suffix.js";
import { ENDS_LIKE_A_POSSESSIVE, OFTEN_POSSESSED } from "./words.js";

const PLAIN_ENDINGS: Readonly<Record<string, RegExp>> = {
  acc: /y?[ıiuü]$/,
  gen: /(?<=[aeıioöuü])n[ıiuü]n$|[ıiuü]n$/,
  dat: /y?[ae]$/,
  loc: /[dt][ae](ki)?$/,
  abl: /[dt][ae]n$/,
  ins: /y?l[ae]$/,
  com: /y?l[ae]$/,
};
/** The case endings that follow a third-person possessive suffix. */
const AFTER_POSSESSIVE = /(?<=[ıiuü])(n[ıiuü]n?|n[ae]|nd[ae](n|ki)?|yl[ae])$/;
const POSSESSIVE = /(?<=[aeıioöuü])s[ıiuü]$|(?<=[^aeıioöuü])[ıiuü]$/;
const PLURAL = /(?<=..)l[ae]r$/;
/** In these cases only a possessive suffix brings an _n_: _evini_, but _kediyi_. */
const TELLING_CASES = ["acc", "dat", "loc", "abl"];

/** Whether a lower-case noun surely has a third-person possessive suffix. _Evi_ and _kedi_ look alike, hence the list. */
export function isPossessed(form: string, grammaticalCase: string): boolean {
  const bare = form.replace(AFTER_POSSESSIVE, "");
  if (hasSuffix(form) || !POSSESSIVE.test(bare)) return false;
  if (ENDS_LIKE_A_POSSESSIVE.has(bare) || ENDS_LIKE_A_POSSESSIVE.has(form.slice(0, bare.length + 1))) return false;
  if (TELLING_CASES.includes(grammaticalCase)) return bare !== form;
  return /([aeıioöuü]s|l[ae]r)[ıiuü]$/.test(bare) || OFTEN_POSSESSED.has(bare.slice(0, -1));
}

export function readNoun(form: string, grammaticalCase: string, hasPossessor: boolean) {
  const { stem: name, suffix } = splitSuffix(form);
  if (suffix !== undefined) return { lemma: name, plural: /^l[ae]r/.test(suffix), possessed: false };
  const withoutCase = grammaticalCase === "nom" ? form : form.replace(AFTER_POSSESSIVE, "");
  const possessed = (hasPossessor && POSSESSIVE.test(withoutCase)) || isPossessed(form, grammaticalCase);
  const stem = possessed ? withoutCase.replace(POSSESSIVE, "") : withoutEnding(form, grammaticalCase);
  const lemma = stem.replace(PLURAL, "");
  return { lemma: stem === form || lemma !== stem ? lemma : hardened(lemma), plural: lemma !== stem, possessed };
}

function withoutEnding(form: string, grammaticalCase: string): string {
  // "Kadının" is not "kadı-nın", nor "köye" "kö-ye".
  const known = [1, 2]
    .map((cut) => form.slice(0, -cut))
    .find((stem) => ENDS_LIKE_A_POSSESSIVE.has(stem) || /^(.?.y|saray)$/.test(stem));
  const ending = PLAIN_ENDINGS[grammaticalCase];
  return ending ? (known ?? form.replace(ending, "")) : form;
}

/** _Kitab-ı_ is _kitap_, but _dağ-ı_ is _dağ_. */
function hardened(stem: string): string {
  const hard: Record<string, string> = { b: "p", c: "ç", d: "t", ğ: "k" };
  return stem.replace(/(?<=[aeıioöuü].*[aeıioöuü].*)[bcdğ]$/, (soft) => hard[soft] ?? soft);
}

const TENSE = "(?:m[ıiuü]ş|yor|[ae]c[ae][kğ]|m[ae]z|m[ae]l[ıi]y?|[aeıiuü]r)";
const PAST = "[dt][ıiuü]";
type Row = readonly [ending: string, person: Agreement["person"], number: Agreement["number"]];
const VERB_ENDINGS: readonly Row[] = [
  [`(${PAST}m|${TENSE}[ıiuü]m|[dt][ıiuü]ğ[ıiuü]m(.|d[ae])?)`, 1, "singular"],
  [`(${PAST}k|${TENSE}[ıiuü]z)`, 1, "plural"],
  [`(${PAST}n|${TENSE}s[ıiuü]n)`, 2, "singular"],
  [`(${PAST}|s[ıiuü])n[ıiuü]z`, 2, "plural"],
  [`(${PAST}|${TENSE})l[ae]r(d[ıi]|m[ıi]ş)?`, 3, "plural"],
  [`(${PAST}|${TENSE})`, 3, "singular"],
];
const NOUN_ENDINGS: readonly Row[] = [
  ["m[ıiuü]z(.|d[ae]n?|[ıiuü]n|l[ae])?", 1, "plural"],
  ["n[ıiuü]z(.|d[ae]n?|[ıiuü]n|l[ae])?", 2, "plural"],
  ["m(.|d[ae]n?|[ıiuü]n|l[ae])?", 1, "singular"],
  // "Evleri" is "their house" and "his houses".
  ["l[ae]r[ıi](n.*|yl[ae])?", 3, null],
];

function agreementBy(rows: readonly Row[], form: string): Agreement | undefined {
  const row = rows.find(([ending]) => new RegExp(`${ending}$`).test(form));
  return row && { person: row[1], number: row[2], gender: null };
}

export const THIRD_SINGULAR: Agreement = { person: 3, number: "singular", gender: null };

export const isFiniteVerb = (form: string): boolean =>
  agreementBy(VERB_ENDINGS, form) !== undefined && !/^(var|yok)/.test(form);

export const subjectAgreement = (verb: string): Agreement => agreementBy(VERB_ENDINGS, verb) ?? THIRD_SINGULAR;

export function possessorAgreement(noun: string, grammaticalCase: string | undefined): Agreement {
  // The "m" of "kalemi", his pen, is no suffix.
  const isThird = grammaticalCase === "nom" && /m[ıiuü]$/.test(noun);
  return (isThird ? undefined : agreementBy(NOUN_ENDINGS, noun)) ?? THIRD_SINGULAR;
}
