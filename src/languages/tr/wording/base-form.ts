import type { Word } from "../../../core/syntax.js";
import { namesPerson } from "../../animacy.js";
import { lowerCase } from "../../letters.js";
import type { Nominal } from "../../wording.js";
import { ANIMACY } from "../animacy.js";
import { type Case, inflect } from "../inflect.js";
import { uninflected } from "../nouns.js";

const CASES: readonly Case[] = ["Nom", "Acc", "Dat", "Loc", "Abl", "Gen", "Ins"];
const HARDENED: Readonly<Record<string, string>> = { ğ: "k", b: "p" };

export const lower = (word: Word | undefined) => lowerCase(word?.form ?? "", "tr");

export const isPersonNoun = ({ lemma }: Word) => namesPerson(ANIMACY, lemma);

export const isCaseOf = (nominal: Nominal, written: string) => CASES.some((one) => inflect(nominal, one) === written);

/** The noun without its case, provided that inflecting it gives the written word back: a wrong lemma must not show. */
export function baseForm(noun: Word): string | undefined {
  const written = lower(noun);
  const possessor = noun.feats["Person[psor]"];
  const possessed = possessor === "3";
  const tagged = CASES.find((one) => one === (noun.feats.Case ?? "Nom")) ?? "Nom";
  const lemma = lowerCase(noun.lemma, "tr");
  const isListed = (text: string) =>
    namesPerson(ANIMACY, text) || ANIMACY.animals.has(text) || ANIMACY.things.has(text);
  // The tag may miss a case, as in _muhtara_, or see one in _amca_.
  if (!possessor && isListed(written)) return written;
  if (!possessor && isListed(lemma) && isCaseOf({ text: lemma }, written)) return lemma;

  const isWhole = (text: string) =>
    /^\p{L}{2,}$/u.test(text) &&
    (!possessor || (possessed ? /(?<![mn][ıiuü]z)[ıiuü]$/ : /[mn](?:[ıiuü]z)?$/).test(text)) &&
    inflect({ text, possessed }, tagged) === written;
  const byLemma = lowerCase(uninflected({ ...noun, upos: "NOUN" }), "tr");
  if (tagged === "Nom" && !possessor && written !== lemma && isCaseOf({ text: lemma }, written)) return undefined;
  if (isWhole(byLemma)) return byLemma;
  const cuts = Array.from(written, (_, at) => written.slice(0, at + 1).replace(/[ğb]$/, (end) => HARDENED[end] ?? end));
  // _Kadının_ could also be from _kadı_. Few nouns end as _yapıştırıcıy_ would.
  const fitting = cuts.filter(isWhole);
  const sure = fitting.filter((text) => !/[ıiuü]y$|m[ae]y$/.test(text));
  return fitting.find(isListed) ?? (sure.length === 1 ? sure[0] : undefined);
}
