import type { Person, PronounKind } from "../core/mention.js";
import type { Features, Sentence, Span, Word } from "../core/syntax.js";
import { children, predicateOf, relation } from "../core/tree.js";
import { type ConlluDocument, type CorefMention, type EmptyNode, isEmptyNode } from "../read/conllu/document.js";
import { pronounForm } from "./pronoun-forms.js";
import { contains } from "./span-index.js";

/** A zero, at the written word that carries its agreement, or an overt pronoun, at its own letters. */
export interface PronounLabel extends Span {
  readonly kind: PronounKind;
  /** On zeros only. */
  readonly role?: "subject" | "possessor";
  /** By form: _usted_ is 3. */
  readonly person: Person;
  /** The person addressed, where the labels say so. */
  readonly formal?: boolean | undefined;
  /** `null` when it refers to nothing. */
  readonly entity: string | null;
  /** In CoNLL-U, the word that a zero depends on. */
  readonly parent?: Span;
}

/** A noun phrase or name of a CorefUD file. */
export interface ConlluPhrase extends Span {
  readonly entity: string;
  readonly headWord: Word;
  /** The head word or the whole of a name. */
  readonly head: Span;
  /** The head words of a coordination's conjuncts; otherwise empty. */
  readonly conjuncts: readonly Word[];
}

/** The zeros and overt pronouns of a CoNLL-U document, in text order. */
export function conlluPronouns(document: ConlluDocument): PronounLabel[] {
  // Where several mentions share a head (_ella y Juan_), the pronoun's own is the shortest, which comes last.
  const entities = new Map(document.mentions.filter(refers).map((mention) => [mention.head, mention.entity]));
  const zeros = document.emptyNodes.flatMap((node) => zeroLabel(node, entities.get(node) ?? null));
  const overt = document.sentences.flatMap((sentence) =>
    sentence.words.flatMap((word) => overtLabel(sentence, word, entities.get(word) ?? null)),
  );
  return [...zeros, ...overt].sort((a, b) => a.start - b.start);
}

export function conlluPhrases(document: ConlluDocument): ConlluPhrase[] {
  return document.mentions.flatMap((mention) => {
    const { entity, sentence, head: headWord, start, end } = mention;
    if (isEmptyNode(headWord) || !refers(mention)) return [];
    const dependents = children(sentence, headWord).filter((word) => contains(mention, word));
    if (!isNounPhrase(mention, headWord, dependents)) return [];
    const name = [headWord, ...dependents.filter((word) => headWord.upos === "PROPN" && relation(word) === "flat")];
    const head = { start: Math.min(...name.map((word) => word.start)), end: Math.max(...name.map((word) => word.end)) };
    const others = dependents.filter((word) => relation(word) === "conj");
    return [{ entity, start, end, headWord, head, conjuncts: others.length > 0 ? [headWord, ...others] : [] }];
  });
}

/** Idiom parts and expletives (_poner **la nota**_) are marked as mentions but refer to nothing. */
function refers(mention: CorefMention): boolean {
  return mention.other.Ref !== "lex";
}

function isNounPhrase(mention: CorefMention, head: Word, dependents: readonly Word[]): boolean {
  const has = (name: string) => dependents.some((word) => relation(word) === name);
  const alone = mention.words.length === 1;
  if (has("cop")) return false;
  // _Él y Ana_ names a group although a pronoun heads it.
  if (head.upos === "PRON" && has("conj")) return true;
  if (/Prs|Rel|Int/.test(head.feats.PronType ?? "")) return false;
  // _Algunos de los vecinos_ and _el de Antioquia_, but not _algo_ or _éste_.
  if (head.upos === "PRON" || head.upos === "DET") return !alone;
  // _Los detenidos_, but no clause.
  if (["VERB", "AUX", "ADV"].includes(head.upos)) return has("det") || head.feats.VerbForm === "Vnoun";
  return head.upos !== "_" || !alone || !pronounForm(head.form);
}

function zeroLabel(node: EmptyNode, entity: string | null): PronounLabel[] {
  const role = /^nsubj/.test(node.deprel) ? "subject" : /^(nmod|det)/.test(node.deprel) ? "possessor" : undefined;
  // An empty node that is no pronoun stands for an elided word: _Ana compró pan y Luis ~~compró~~ vino_.
  if (!role || !node.parent || !["PRON", "DET", "_"].includes(node.upos)) return [];
  const carrier = role === "subject" ? agreeingWord(node.sentence, node.parent) : node.parent;
  const { start, end } = carrier.token;
  const shown = personOf(carrier.feats, role === "possessor" || isNominalised(carrier));
  // A dropped _usted_ may be tagged second person, but its verb shows the third.
  const person = (node.feats.Polite === "Form" ? shown : (personOf(node.feats) ?? shown)) ?? 3;
  return [{ start, end, kind: "zero", role, person, entity, parent: node.parent.token }];
}

/** The word that agrees with a predicate's subject: _había_ in _había llegado_, _etti_ in _yardım etti_. */
function agreeingWord(sentence: Sentence, predicate: Word): Word {
  const helpers = children(sentence, predicate).filter((word) => predicateOf(sentence, word) === predicate);
  const agrees = ({ feats }: Word) => feats.VerbForm === "Fin" || (feats.Person ?? feats["Person[psor]"]) !== undefined;
  return helpers.findLast(agrees) ?? predicate;
}

/** _Geldiğimi_ shows its subject by a possessive suffix. */
function isNominalised({ feats }: Word): boolean {
  return feats["Person[psor]"] !== undefined && ["Part", "Vnoun"].includes(feats.VerbForm ?? "");
}

function personOf(feats: Features, ofPossessor = false): Person | undefined {
  return ([1, 2, 3] as const).find((person) => String(person) === feats[ofPossessor ? "Person[psor]" : "Person"]);
}

function overtLabel(sentence: Sentence, word: Word, entity: string | null): PronounLabel[] {
  const { start, end, upos, feats } = word;
  const tagged = upos === "_" ? entity !== null : upos === "PRON" || feats.Poss === "Yes";
  const form = tagged && feats.Definite !== "Def" ? pronounForm(word.form) : undefined;
  if (!form) return [];
  const kind = word.form.toLowerCase() === "se" && !standsForLe(sentence, word) ? "reflexive" : form.kind;
  return [{ start, end, kind, person: form.person ?? personOf(feats, true) ?? 3, entity }];
}

/** Treebanks tag every _se_ reflexive, that of _se lo dio_ too. */
function standsForLe(sentence: Sentence, se: Word): boolean {
  return se.feats.Case === "Dat" && /^l[oa]s?$/i.test(sentence.words[se.id]?.form ?? "");
}
