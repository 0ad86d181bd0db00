import type { Agreement, Zero } from "../../core/mention.js";
import type { Sentence, Word } from "../../core/syntax.js";
import { child, children, predicateOf, relation } from "../../core/tree.js";
import { toNumber, toPerson } from "../features.js";
import { lowerCase } from "../letters.js";

/** Possessive suffixes that no longer point at anyone. */
const FROZEN =
  /^(biri|hepsi|çoğu|ertesi|aslında|ardından|bazı|herbiri|hiçbiri|sırasında|dolayısıyla|sonunda|öte|diğeri)/;
const EXISTENTIAL = /^(var|yok|gerek|lazım)$/;

export function zeros(sentence: Sentence): Zero[] {
  return sentence.words.flatMap((word): Zero[] => {
    const possessor = word.feats["Person[psor]"];
    const predicate = predicateOf(sentence, word);
    const found: Zero[] = [];
    if (possessor && isNominalisedVerb(word)) {
      if (!hasSubject(sentence, predicate) && !hasGenitive(sentence, predicate) && !isImpersonal(word, possessor)) {
        found.push({ word, role: "subject", person: toPerson(possessor) });
      }
    } else if (possessor && word.upos !== "PRON" && lacksPossessor(sentence, word, possessor)) {
      found.push({ word, role: "possessor", person: toPerson(possessor) });
    }
    if (
      carriesAgreement(sentence, word) &&
      !hasSubject(sentence, predicate) &&
      !isImpersonal(word, word.feats.Person)
    ) {
      if (found[0]?.role !== "subject") found.push({ word, role: "subject", person: toPerson(word.feats.Person) });
    }
    return found;
  });
}

/** A noun that ends in one vowel more than its stem, with nothing before it to own it. */
export function looksAccusative(sentence: Sentence, word: Word): boolean {
  const { form, lemma, upos } = word;
  const endsInVowel = upos === "NOUN" && form.length === lemma.length + 1 && /[ıiuü]$/.test(form);
  return endsInVowel && !child(sentence, word, "nmod", "compound");
}

export function isNominalisedVerb(word: Word): boolean {
  return word.upos === "VERB" || word.feats.VerbForm === "Part" || word.feats.VerbForm === "Vnoun";
}

function carriesAgreement(sentence: Sentence, word: Word): boolean {
  const { VerbForm, Person } = word.feats;
  // In _gelecek misin_ and _hasta idi_ the last part agrees.
  if (children(sentence, word).some((part) => predicateOf(sentence, part) === word && part.feats.Person)) return false;
  if (word.upos === "VERB" || word.upos === "AUX") return VerbForm ? VerbForm === "Fin" : Person !== undefined;
  return VerbForm === "Fin" || (word.head === 0 && word.upos === "ADJ");
}

function hasSubject(sentence: Sentence, predicate: Word): boolean {
  return child(sentence, predicate, "nsubj", "csubj") !== undefined;
}

function hasGenitive(sentence: Sentence, word: Word): boolean {
  return children(sentence, word).some(({ feats, lemma }) => feats.Case === "Gen" || lemma === "kendi");
}

function isImpersonal(word: Word, person: string | undefined): boolean {
  return toPerson(person) === 3 && (EXISTENTIAL.test(word.lemma) || word.feats.Voice?.endsWith("Pass") === true);
}

/** A bare noun before a third-person suffix makes a compound: _okul bahçesi_. */
function lacksPossessor(sentence: Sentence, noun: Word, person: string): boolean {
  if (hasGenitive(sentence, noun) || FROZEN.test(lowerCase(noun.form, "tr"))) return false;
  const isBareModifier = (word: Word) =>
    word.id < noun.id && ["nmod", "compound"].includes(relation(word)) && (word.feats.Case ?? "Nom") === "Nom";
  const first = relation(noun) === "conj" ? sentence.words[noun.head - 1] : undefined;
  if (first && hasGenitive(sentence, first)) return false;
  return person !== "3" || (noun.upos !== "PROPN" && !children(sentence, noun).some(isBareModifier));
}

export function zeroAgreement(_: Sentence, { word, role, person }: Zero): Agreement {
  const bySuffix = role === "possessor" || (word.feats.VerbForm !== "Fin" && word.feats["Number[psor]"] !== undefined);
  return { person, number: toNumber(word.feats[bySuffix ? "Number[psor]" : "Number"]) ?? "singular", gender: null };
}
