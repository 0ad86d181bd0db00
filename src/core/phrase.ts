import { hasSuffix } from "./suffix.js";
import type { Sentence, Span, Word } from "./syntax.js";
import { child, children, relation } from "./tree.js";

/** Dependents that belong to the clause around a noun phrase, or join it to its neighbours. */
const OUTSIDE = new Set(
  "case mark cc cop aux nsubj csubj parataxis discourse vocative expl orphan dislocated".split(" "),
);
/** A predicate noun also governs its clause's adverbials: _ayer era médico en Lima_. */
const OUTSIDE_PREDICATE = new Set("advmod advcl obl iobj obj ccomp".split(" "));
const CLOSERS: Readonly<Record<string, string>> = { ")": "(", "]": "[", "»": "«", "”": "“", '"': '"' };

const extentsBySentence = new WeakMap<Sentence, { first: number[]; last: number[] }>();

/** The ids of the first and last word below each word. */
function extents(sentence: Sentence): { first: number[]; last: number[] } {
  let found = extentsBySentence.get(sentence);
  if (!found) {
    const ids = Array.from({ length: sentence.words.length + 1 }, (_, id) => id);
    const [first, last] = [ids, [...ids]];
    const topDown = [...children(sentence, undefined)];
    for (const word of topDown) topDown.push(...children(sentence, word));
    for (const { id, head } of topDown.reverse()) {
      first[head] = Math.min(first[head] ?? id, first[id] ?? id);
      last[head] = Math.max(last[head] ?? id, last[id] ?? id);
    }
    found = { first, last };
    extentsBySentence.set(sentence, found);
  }
  return found;
}

/** The words of the phrase that `head` heads, out to the nearest dependent on each side that `excludes` rejects. */
export function phraseWords(sentence: Sentence, head: Word, excludes: (dependent: Word) => boolean): readonly Word[] {
  const { first, last } = extents(sentence);
  const isPredicate = child(sentence, head, "cop", "nsubj") !== undefined;
  const stops = (word: Word) =>
    OUTSIDE.has(relation(word)) ||
    word.deprel === "advmod:emph" ||
    (isPredicate && OUTSIDE_PREDICATE.has(relation(word))) ||
    excludes(word);
  const dependents = children(sentence, head).filter((word) => word.upos !== "PUNCT");
  let [from, to] = [head.id, head.id];
  for (const word of dependents.filter(({ id }) => id < head.id).reverse()) {
    if (stops(word)) break;
    from = Math.min(from, first[word.id] ?? from);
  }
  for (const word of dependents.filter(({ id }) => id > head.id)) {
    if (stops(word)) break;
    to = Math.max(to, last[word.id] ?? to);
  }
  return withoutEdgeMarks(sentence.words.slice(from - 1, to), head);
}

function withoutEdgeMarks(words: readonly Word[], head: Word): readonly Word[] {
  const isKept = (word: Word) => word === head || word.upos !== "PUNCT";
  const from = words.findIndex(isKept);
  const to = words.findLastIndex(isKept) + 1;
  const opener = CLOSERS[words[to]?.form ?? ""];
  const unclosed = opener !== undefined && words.slice(from, to).filter(({ form }) => form === opener).length % 2 === 1;
  return words.slice(from, unclosed ? to + 1 : to);
}

/** The words of the name that `head` belongs to, or `head` alone. */
export function nameWords(sentence: Sentence, head: Word): readonly Word[] {
  const parts = children(sentence, head).filter((word) => isNamePart(sentence, word));
  const from = Math.min(head.id, parts[0]?.id ?? head.id);
  return sentence.words.slice(from - 1, Math.max(head.id, parts.at(-1)?.id ?? head.id));
}

/** The name that follows a common noun with no comma between: _el atleta cubano Javier Sotomayor_. */
export function apposedName(sentence: Sentence, noun: Word): Word | undefined {
  const name = noun.upos === "NOUN" ? child(sentence, noun, "appos", "flat") : undefined;
  if (name?.upos !== "PROPN" || name.id < noun.id) return undefined;
  return sentence.words[name.id - 2]?.upos === "PUNCT" || child(sentence, name, "conj", "det") ? undefined : name;
}

/** _Aznar_ in _José María Aznar_; _Beyaz_ in _Beyaz Saray_, which Turkish treebanks attach to the last word. */
export function isNamePart(sentence: Sentence, word: Word): boolean {
  if (relation(word) === "flat") return true;
  const governor = sentence.words[word.head - 1];
  const uninflected = word.feats.Case !== "Gen" && !hasSuffix(word.form);
  const precedesName = governor?.upos === "PROPN" && governor.id === word.id + 1 && !governor.feats["Person[psor]"];
  return word.upos === "PROPN" && precedesName && uninflected && ["compound", "nmod"].includes(relation(word));
}

/** A phrase's span in whole written words. The article in _al alcalde_ is half of one, which leaves _alcalde_. */
export function writtenSpan({ sentence, head, start, end }: Span & { sentence: Sentence; head: Word }): Span {
  const first = sentence.words.find((word) => word.start === start);
  const isHalf = first && first.token.start < start && first.token !== head.token;
  return { start: (isHalf ? sentence.words[first.id]?.start : undefined) ?? start, end };
}

/** The words as running text: one space where the source has any, and whole tokens (_del_) as they are written. */
export function spell(words: readonly Word[]): string {
  return words
    .map((word, index) => {
      const [previous, next] = [words[index - 1], words[index + 1]];
      if (previous?.token === word.token) return "";
      const form = next?.token === word.token ? word.token.form : word.form;
      return !previous || previous.end === word.start ? form : ` ${form}`;
    })
    .join("");
}
