// Turns brackets into nodes, and writes out the text that their words make.
import { lowerCase } from "../../languages/letters.js";
import {
  type Draft,
  type DraftWord,
  isCoordination,
  isPunctuation,
  nullPronoun,
  type TreeGrammar,
} from "../../languages/tree-grammar.js";
import type { Bracket } from "./brackets.js";
import { isNullLabel, isNullMark, isSilentLabel, readLabel, unescaped } from "./labels.js";

export interface ReadTree {
  readonly root: Draft;
  readonly words: readonly DraftWord[];
  readonly text: string;
}

const NO_SPACE_BEFORE = /^([.,;:?!%)\]}”…]+|''|['’](s|re|ve|ll|d|m)?|n['’]t)$/;
const NO_SPACE_AFTER = /^([([{“$]|``)$/;
const WRAPPERS = ["", "ROOT", "TOP"];

/** `offset` is where the sentence starts in the document. A tree with no words gives nothing. */
export function readTree(bracket: Bracket, grammar: TreeGrammar, offset: number): ReadTree | undefined {
  const words: DraftWord[] = [];
  let text = "";

  function word(written: string): DraftWord {
    const form = unescaped(written);
    const previous = words.at(-1);
    if (previous && !NO_SPACE_BEFORE.test(form) && !NO_SPACE_AFTER.test(previous.form)) text += " ";
    const token = { form, start: offset + text.length, end: offset + text.length + form.length };
    text += form;
    const lemma = lowerCase(form, grammar.language);
    const upos = isPunctuation(form) ? "PUNCT" : "X";
    const made = { ...token, token, id: words.length + 1, lemma, upos, feats: {}, head: 0, deprel: "root" };
    words.push(made);
    return made;
  }

  function leaf(label: string, forms: readonly string[]): Draft {
    const own = forms.map(word);
    const head = own.findLast(({ upos, form }) => upos !== "PUNCT" && form !== "'s") ?? own.at(-1);
    for (const other of own) if (head && other !== head) attach(other, head, "nmod");
    return { label, ...readLabel(label), children: [], words: own, head };
  }

  /** Words written straight into a phrase: `(NP-loc onun kamyonunda)`, `(NP his truck)`. */
  function looseWords(forms: readonly string[], label: string, alone: boolean): Draft[] {
    const [first, ...rest] = forms;
    if (first === undefined) return [];
    const isPronoun = rest.length === 0 && alone ? grammar.isPronoun(first) : grammar.isPossessive(first);
    if (isPronoun) return [leaf("pronoun", [first]), ...looseWords(rest, label, false)];
    return [leaf(forms.every(isPunctuation) ? "punct" : label, forms)];
  }

  function phrase({ label, items }: Bracket): Draft | undefined {
    const marksNull = items.some((item) => typeof item === "string" && isNullMark(item));
    const read = readLabel(label);
    const isPhrase = read.category !== "other" && read.category !== "Nbar";
    if (isNullLabel(label) || (marksNull && items.length === 1 && !isPhrase)) {
      return grammar.zeroAgreement ? nullPronoun() : undefined;
    }
    if (isSilentLabel(label) || items.length === 0) return undefined;
    if (!isPhrase && !marksNull && items.every((item) => typeof item === "string")) {
      if (items.length === 1 || !grammar.isPossessive(items[0] ?? "")) return leaf(label, items);
    }

    const children: Draft[] = [];
    const looseLabel = read.category === "NP" ? "Nbar" : read.category === "Nbar" ? "noun" : "word";
    let loose: string[] = [];
    for (const item of [...items, undefined]) {
      if (typeof item === "string" && !isNullMark(item) && !grammar.conjunctions.has(item)) {
        loose.push(item);
        continue;
      }
      children.push(...looseWords(loose, looseLabel, items.length === 1));
      loose = [];
      if (typeof item === "string" && !isNullMark(item)) children.push(leaf("conj", [item]));
      else if (item)
        children.push(...[phrase(typeof item === "string" ? { label: item, items: [] } : item) ?? []].flat());
    }
    if (children.length === 0) return undefined;
    if (children.length === 1 && WRAPPERS.includes(read.tag)) return children[0];
    return finish({ label, ...read, children }, grammar);
  }

  const root = phrase(bracket);
  return root && words.length > 0 ? { root, words, text } : undefined;
}

/** Finds the head, and hangs the other children's heads on it, since entities are named from dependencies. */
function finish(phrase: Draft, grammar: TreeGrammar): Draft {
  for (const child of phrase.children) child.parent = phrase;
  const worded = phrase.children.filter(({ head }) => head && head.upos !== "PUNCT");
  const coordinated = isCoordination(phrase, grammar);
  const nounPhrases = worded.filter(({ category }) => category === "NP");
  const takesFirst = phrase.tag === "PP" || (coordinated && phrase.category === "NP" && nounPhrases.length > 1);
  phrase.headChild = (takesFirst ? nounPhrases[0] : undefined) ?? grammar.headChild(phrase, worded);
  phrase.head = phrase.headChild?.head;

  for (const child of phrase.children) {
    if (!child.head || !phrase.head || child === phrase.headChild) continue;
    attach(child.head, phrase.head, relationTo(phrase, child, coordinated));
  }
  grammar.complete(phrase);
  return phrase;
}

function relationTo(phrase: Draft, child: Draft, coordinated: boolean): string {
  if (phrase.tag === "PP") return "case";
  if (phrase.category !== "NP" && phrase.category !== "Nbar") return "obl";
  if (child.category === "NP" && coordinated) return "conj";
  return child.category === "S" || child.category === "VP" || child.tag === "SBAR" ? "acl" : "nmod";
}

function attach(word: DraftWord, governor: DraftWord, deprel: string): void {
  word.head = governor.id;
  word.deprel = deprel;
}
