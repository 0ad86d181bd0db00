import type { Sentence, Word } from "./syntax.js";

const childrenBySentence = new WeakMap<Sentence, readonly (readonly Word[])[]>();

/** The dependents of `word`, left to right; of the root when `word` is undefined. */
export function children(sentence: Sentence, word: Word | undefined): readonly Word[] {
  let table = childrenBySentence.get(sentence);
  if (!table) {
    const built: Word[][] = Array.from({ length: sentence.words.length + 1 }, () => []);
    for (const dependent of sentence.words) built[dependent.head]?.push(dependent);
    childrenBySentence.set(sentence, built);
    table = built;
  }
  return table[word?.id ?? 0] ?? [];
}

export function parent(sentence: Sentence, word: Word): Word | undefined {
  return word.head === 0 ? undefined : sentence.words[word.head - 1];
}

/** The relation without its subtype: `nsubj` for `nsubj:pass`. */
export function relation(word: Word): string {
  const colon = word.deprel.indexOf(":");
  return colon < 0 ? word.deprel : word.deprel.slice(0, colon);
}

/** The first dependent that bears one of `relations`, whatever its subtype. */
export function child(sentence: Sentence, word: Word, ...relations: string[]): Word | undefined {
  return children(sentence, word).find((dependent) => relations.includes(relation(dependent)));
}

/** Whether `word` is `ancestor` or lies below it. */
export function dominates(sentence: Sentence, ancestor: Word, word: Word): boolean {
  for (let node: Word | undefined = word; node; node = parent(sentence, node)) {
    if (node === ancestor) return true;
  }
  return false;
}

export function hasTree(sentence: Sentence): boolean {
  return sentence.words[0]?.deprel !== "_";
}

/** The head of the clause whose agreement `word` carries: _llegado_ for _había_ in _había llegado_. */
export function predicateOf(sentence: Sentence, word: Word): Word {
  const carriesAgreement = ["aux", "cop"].includes(relation(word)) || word.deprel === "compound:lvc";
  return (carriesAgreement && parent(sentence, word)) || word;
}

/** The written subject of the clause whose agreement `verb` carries. */
export function subjectInTree(sentence: Sentence, verb: Word): Word | undefined {
  return child(sentence, predicateOf(sentence, verb), "nsubj", "csubj");
}
