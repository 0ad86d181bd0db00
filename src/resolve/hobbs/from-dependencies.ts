// Turns a dependency parse into the papers' kind of tree. Punctuation is left out, as in their figures.

import type { Node } from "../../core/constituents.js";
import type { Mention } from "../../core/mention.js";
import type { Language, Sentence, Word } from "../../core/syntax.js";
import { children, predicateOf, relation } from "../../core/tree.js";
import { branch, leaf, nbar, np, nullPronoun } from "./builders.js";
import { caseOf, governorOf, isNominativeName, isSubject } from "./repairs.js";

/** A word's finished phrase. */
interface Part {
  readonly word: Word;
  readonly relation: string;
  readonly phrase: Node;
}

/** The mentions that one word heads or carries. */
interface Carried {
  phrase?: Mention;
  group?: Mention;
  subject?: Mention;
  possessor?: Mention;
}

const NOUN_MODIFIERS = new Set(["det", "amod", "nummod", "nmod", "acl", "appos", "compound", "flat", "fixed", "case"]);
const CLAUSE_MARKERS = new Set(["nsubj", "csubj", "cop"]);

export function treeFromDependencies(sentence: Sentence, mentions: readonly Mention[], language: Language): Node {
  const carried = mentionsByWord(sentence, mentions);
  const topDown = [...children(sentence, undefined)];
  for (const word of topDown) for (const dependent of children(sentence, word)) topDown.push(dependent);

  // Each word's finished dependents, by its id.
  const finished: Part[][] = [[], ...sentence.words.map(() => [])];
  for (const word of topDown.reverse()) {
    const [parts = [], own] = [finished[word.id], carried.get(word)];
    const isBare = parts.length === 0 && !own;
    if (isBare && word.upos === "PUNCT") continue;
    const phrase = isBare ? leaf(word) : coordinated(word, parts, own ?? {}, language);
    const part = { word, relation: relation(word), phrase };
    const siblings = finished[governorOf(sentence, word, phrase)] ?? [];
    siblings.splice(siblings.findLastIndex((other) => other.word.id < word.id) + 1, 0, part);
  }

  const tops = (finished[0] ?? []).map((part) => part.phrase);
  return tops.length === 1 && tops[0]?.category === "S" ? tops[0] : branch("S", tops);
}

function mentionsByWord(sentence: Sentence, mentions: readonly Mention[]): Map<Word, Carried> {
  const table = new Map<Word, Carried>();
  for (const mention of mentions) {
    const zero = mention.kind === "zero";
    const slot = zero ? (mention.role === "subject" ? "subject" : "possessor") : mention.conjuncts ? "group" : "phrase";
    const predicate = slot === "subject" ? predicateOf(sentence, mention.head) : undefined;
    // A model may find a dropped subject on both a verb and its auxiliary.
    const word = predicate && !table.get(predicate)?.subject ? predicate : mention.head;
    const carried = table.get(word) ?? {};
    carried[slot] = mention;
    table.set(word, carried);
  }
  return table;
}

/** Conjuncts become sisters, with the adposition that they share outside them. */
function coordinated(word: Word, parts: readonly Part[], carried: Carried, language: Language): Node {
  const clausal =
    word.upos === "VERB" || carried.subject !== undefined || parts.some((p) => CLAUSE_MARKERS.has(p.relation));
  const nominal = carried.phrase !== undefined || carried.possessor !== undefined;
  const [conjuncts, rest] = split(parts, (p) => ["conj", "parataxis"].includes(p.relation));
  const [outside, own] = split(rest, (p) => !clausal && nominal && ["case", "cc"].includes(p.relation));

  let phrase: Node;
  if (clausal) phrase = clause(word, own, carried, language);
  else if (nominal) phrase = nounPhrase(word, own, carried, language);
  else phrase = own.length > 0 ? branch(`${word.upos}P`, inOrder(own, word, leaf(word)), word) : leaf(word);

  if (conjuncts.length > 0) {
    const sisters = inOrder(conjuncts, word, phrase);
    // Only the last conjunct is inflected: "Ali ve Ayşe'yi".
    const grammaticalCase = sisters.findLast((sister) => sister.case)?.case ?? phrase.case;
    phrase = nominal && !clausal ? np(sisters, word, carried.group, grammaticalCase) : branch("S", sisters, word);
    if (!nominal && !clausal) phrase = branch("Coord", sisters, word);
  }
  if (outside.length === 0) return phrase;
  const label = outside.some((p) => p.relation === "case") ? "PP" : "Coord";
  return branch(label, inOrder(outside, word, phrase), word);
}

function clause(word: Word, parts: readonly Part[], carried: Carried, language: Language): Node {
  const nominal = carried.phrase !== undefined || carried.possessor !== undefined;
  const [modifiers, rest] = split(parts, (p) => nominal && NOUN_MODIFIERS.has(p.relation));
  const predicate = nominal ? nounPhrase(word, modifiers, carried, language) : leaf(word);
  const subject = rest.find((p) => isSubject(p.word, p.phrase, word)) ?? rest.find((p) => isNominativeName(p.phrase));

  const pivot = subject?.word.id ?? 0;
  const opens = (p: Part) => p === rest[0] && p.word.id < word.id && (p.relation === "cc" || p.relation === "mark");
  const fronted = rest.filter((p) => (p.word.id < pivot && pivot < word.id) || opens(p));
  const trailing = rest.filter((p) => p.word.id > pivot && pivot > word.id);
  const complements = rest.filter((p) => p !== subject && !fronted.includes(p) && !trailing.includes(p));
  const vp = verbPhrase(word, predicate, complements, language);

  // Wrapping the other noun phrases leaves the subject nearest the top, where a breadth-first search meets it first.
  const setOff = (label: string) => (p: Part) => (p.phrase.category === "NP" ? branch(label, [p.phrase]) : p.phrase);
  const dropped = carried.subject && np([nullPronoun()], undefined, carried.subject, caseIn(language, "nom"));
  const core = [...(dropped ? [dropped] : []), ...inOrder(subject ? [subject] : [], word, vp)];
  return branch("S", [...fronted.map(setOff("Topic")), ...core, ...trailing.map(setOff("Tail"))], word);
}

function verbPhrase(word: Word, predicate: Node, complements: readonly Part[], language: Language): Node {
  if (language !== "tr") return branch("VP", inOrder(complements, word, predicate), word);
  // Turkish verb phrases are binary, each complement above the next.
  const before = complements.filter((p) => p.word.id < word.id).map((p) => p.phrase);
  const after = complements.filter((p) => p.word.id > word.id).map((p) => p.phrase);
  let vp = branch("VP", [...before.splice(-1), predicate, ...after], word);
  for (const complement of before.reverse()) vp = branch("VP", [complement, vp], word);
  return vp;
}

function nounPhrase(word: Word, parts: readonly Part[], carried: Carried, language: Language): Node {
  const mention = carried.phrase;
  const sentence = (mention ?? carried.possessor)?.sentence;
  const grammaticalCase = sentence && caseIn(language, caseOf(sentence, word, carried.possessor !== undefined));
  const pronominal = mention !== undefined && mention.kind !== "name" && mention.kind !== "nominal";
  if (pronominal && mention.role === "possessor" && parts.length === 0 && !carried.possessor) {
    return leaf(word, "pronoun", { mention, case: caseIn(language, "gen") });
  }

  const inner = [word.id, ...parts.filter((p) => belongsInNbar(p, language)).map((p) => p.word.id)];
  const [first, last] = [Math.min(...inner), Math.max(...inner)];
  const [inside, outside] = split(parts, (p) => p.word.id >= first && p.word.id <= last);
  const core =
    pronominal && inside.length === 0 ? leaf(word, "pronoun") : nbar(inOrder(inside, word, leaf(word)), word);
  const possessor = carried.possessor ? [nullPronoun(carried.possessor)] : [];
  return np([...possessor, ...inOrder(outside, word, core)], word, mention, grammaticalCase);
}

function belongsInNbar({ relation, phrase }: Part, language: Language): boolean {
  // A relative clause too, or its pronouns would be offered its own noun: "onu seven kız", "el libro que compró".
  if (["amod", "compound", "flat", "fixed", "acl"].includes(relation)) return true;
  // "Okul bahçesi" is one noun.
  if (language === "tr") return relation === "nmod" && phrase.case === "nom";
  // As in Hobbs's "a driver of his truck".
  return phrase.label === "PP" && phrase.children[0]?.head?.lemma === "de";
}

function caseIn(language: Language, grammaticalCase: string): string | undefined {
  return language === "tr" ? grammaticalCase : undefined;
}

/** The parts' phrases, with `phrase` in the place of `word`. */
function inOrder(parts: readonly Part[], word: Word, phrase: Node): Node[] {
  const phrases = parts.map((part) => part.phrase);
  phrases.splice(parts.findLastIndex((part) => part.word.id < word.id) + 1, 0, phrase);
  return phrases;
}

function split<T>(items: readonly T[], test: (item: T) => boolean): [T[], T[]] {
  const halves: [T[], T[]] = [[], []];
  for (const item of items) halves[test(item) ? 0 : 1].push(item);
  return halves;
}
