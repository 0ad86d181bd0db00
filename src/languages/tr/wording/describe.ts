import type { Mention } from "../../../core/mention.js";
import { nameWords, spell } from "../../../core/phrase.js";
import { hasSuffix, splitSuffix, withoutSuffix } from "../../../core/suffix.js";
import type { Word } from "../../../core/syntax.js";
import { children, relation } from "../../../core/tree.js";
import { firstNameGender } from "../../features.js";
import { isCapitalized, lowerCase } from "../../letters.js";
import type { Description } from "../../wording.js";
import { type Case, inflect } from "../inflect.js";
import { uninflected } from "../nouns.js";
import { EMPTY_HEADS, TITLES } from "./words.js";

const LONGEST_NAME = 5;
const CASES: readonly Case[] = ["Nom", "Acc", "Dat", "Loc", "Abl", "Gen", "Ins"];

export const lower = (word: Word | undefined) => lowerCase(word?.form ?? "", "tr");

export function describe(source: Mention): Description | undefined {
  return source.kind === "name" ? name(source) : description(source);
}

/** _Ayşe_ for _Ayşe'nin_, with the suffix kept as a guide to its sound. */
function name(source: Mention): Description | undefined {
  const { sentence, head, number } = source;
  const own = nameWords(sentence, head);
  const after = sentence.words[(own.at(-1) as Word).id];
  const isTitled =
    after &&
    TITLES.has(lowerCase(withoutSuffix(after.lemma), "tr")) &&
    !after.feats["Person[psor]"] &&
    !own.some(({ form }) => hasSuffix(form));
  const words = isTitled ? [...own, after] : own;
  const last = words.at(-1) as Word;
  if (words.length > LONGEST_NAME || !isCapitalized(words[0]?.form ?? "") || words.some(({ upos }) => upos === "PUNCT"))
    return undefined;
  const { stem, apostrophe, suffix: seenSuffix } = splitSuffix(last.form);
  // _Babanızın_ at a sentence's start may be tagged as a name.
  const isUninflected = (last.feats.Case ?? "Nom") === "Nom" && !/(?:[ıiuü]z[ıiuü]n|s[ıiuü]n[ıiuü]n?)$/.test(last.form);
  const isBare = isCapitalized(last.form) && (isUninflected || firstNameGender(last.form) !== null);
  const base = seenSuffix || isBare ? stem : checkedBase(last);
  if (!base || /^l[ae]r/i.test(seenSuffix ?? "")) return undefined;
  const text = spell(words).slice(0, -last.form.length) + base;
  return { text, kind: "name", source, number, gender: null, seenSuffix, apostrophe };
}

/** The noun without its case, provided that inflecting it gives the written word back: a wrong lemma must not show. */
function checkedBase(noun: Word): string | undefined {
  const text = lowerCase(uninflected(noun), "tr");
  const possessed = noun.feats["Person[psor]"] === "3";
  if (!/^\p{L}{2,}$/u.test(text) || (possessed && !/(?<![mn][ıiuü]z)[ıiuü]$/.test(text))) return undefined;
  const marked = CASES.filter((one) => one === (noun.feats.Case ?? "Nom"));
  return marked.some((one) => inflect({ text, possessed }, one) === lower(noun)) ? text : undefined;
}

/** _Adam_ for _yaşlı bir adama_; a compound keeps both nouns: _belediye başkanı_. */
function description(source: Mention): Description | undefined {
  const { sentence, head, number } = source;
  const base = head.upos === "NOUN" && !head.feats.VerbForm ? checkedBase(head) : undefined;
  if (!base || EMPTY_HEADS.has(head.lemma)) return undefined;
  const dependents = children(sentence, head);
  if (dependents.some((word) => /^(her|hiçbir|hangi|herhangi)$/.test(lower(word)))) return undefined;
  const possessor = head.feats["Person[psor]"];
  const possessed = possessor === "3";
  const modifier = dependents.findLast((word) => word.id < head.id && ["nmod", "compound"].includes(relation(word)));
  const touches = modifier?.id === head.id - 1;
  const isCompound = touches && (modifier.feats.Case ?? "Nom") === "Nom" && modifier.upos !== "PRON";
  const common = { kind: "description", source, number, gender: null, possessed } as const;
  if (!possessor) return { ...common, text: base };
  if (isCompound) {
    const first = modifier.upos === "PROPN" ? spell(nameWords(sentence, modifier)) : lower(modifier);
    // _İnsan hakları örgütü_ cannot lose its first noun.
    if (modifier.feats["Person[psor]"] && modifier.upos !== "PROPN") return undefined;
    return { ...common, text: `${first} ${base}`, owner: possessed ? undefined : "speaker" };
  }
  if (!possessed) return { ...common, text: base, owner: "speaker" };
  if (modifier?.feats.Case !== "Gen" || modifier.upos === "PRON") return { ...common, text: base, owner: "other" };
  if (modifier.upos === "PROPN") return { ...common, text: `${spell(nameWords(sentence, modifier))} ${base}` };
  return modifier.feats["Person[psor]"] ? undefined : { ...common, text: `${lower(modifier)} ${base}` };
}
