import { wordsByToken } from "../analyse/model/slots.js";
import type { Sentence, Span, Word } from "../core/syntax.js";
import { hasTree, parent, relation } from "../core/tree.js";
import { type Counts, counts, sum } from "./counts.js";
import { contains } from "./span-index.js";

export type SyntaxMeasure = "tokens" | "sentences" | "words" | "upos" | "features" | "lemmas" | "uas" | "las";

/** The features that the CoNLL 2018 shared task compares. */
const UNIVERSAL_FEATURES = `PronType NumType Poss Reflex Foreign Abbr Gender Animacy Number Case Definite Degree
  VerbForm Mood Tense Aspect Voice Evident Polarity Person Polite`.split(/\s+/);

/** The CoNLL 2018 shared task's measures, but for those that the gold sentences have no annotation for. */
export function scoreSyntax(
  gold: readonly Sentence[],
  system: readonly Sentence[],
): Partial<Record<SyntaxMeasure, Counts>> {
  const [goldWords, systemWords] = [gold.flatMap(({ words }) => words), system.flatMap(({ words }) => words)];
  const [goldTokens, systemTokens] = [wordsByToken(goldWords), wordsByToken(systemWords)];
  const aligned = alignWords(goldTokens, systemTokens);
  const agreeing = (agree: (gold: Word, system: Word) => boolean) =>
    counts(
      sum(aligned, ([a, b]) => agree(a, b)),
      goldWords.length,
      systemWords.length,
    );
  const [goldParents, systemParents] = [parents(gold), parents(system)];
  const sameHead = (a: Word, b: Word) => {
    const governor = goldParents.get(a);
    if (governor === undefined || !systemParents.has(b)) return false;
    return systemParents.get(b) === (governor && aligned.get(governor));
  };
  return {
    tokens: sameSpans(
      goldTokens.map(([word]) => word.token),
      systemTokens.map(([word]) => word.token),
    ),
    sentences: sameSpans(gold, system),
    words: agreeing(() => true),
    ...(goldWords.some(({ upos }) => upos !== "_") && {
      upos: agreeing((a, b) => a.upos === b.upos),
      features: agreeing((a, b) => UNIVERSAL_FEATURES.every((name) => a.feats[name] === b.feats[name])),
      lemmas: agreeing((a, b) => a.lemma === "_" || a.lemma === b.lemma),
    }),
    ...(gold.some(hasTree) && {
      uas: agreeing(sameHead),
      las: agreeing((a, b) => sameHead(a, b) && relation(a) === relation(b)),
    }),
  };
}

/** `null` for a root; words without a tree are left out. */
function parents(sentences: readonly Sentence[]): Map<Word, Word | null> {
  return new Map(
    sentences
      .filter(hasTree)
      .flatMap((sentence) => sentence.words.map((w) => [w, parent(sentence, w) ?? null] as const)),
  );
}

function sameSpans(gold: readonly Span[], system: readonly Span[]): Counts {
  const ends = new Map(gold.map(({ start, end }) => [start, end]));
  const right = sum(system, ({ start, end }) => ends.get(start) === end);
  return counts(right, gold.length, system.length);
}

type TokenWords = readonly [Word, ...Word[]];

/** Words align when their tokens coincide, and by their forms in a stretch where either side has a multiword token. */
function alignWords(gold: readonly TokenWords[], system: readonly TokenWords[]): Map<Word, Word> {
  const aligned = new Map<Word, Word>();
  let [g, s] = [0, 0];
  for (let [a, b] = [gold[g], system[s]]; a && b; [a, b] = [gold[g], system[s]]) {
    const [left, right] = [a[0].token, b[0].token];
    if (a.length === 1 && b.length === 1) {
      const same = contains(left, right) && contains(right, left);
      if (same) aligned.set(a[0], b[0]);
      if (same || left.start <= right.start) g++;
      if (same || left.start > right.start) s++;
      continue;
    }
    // A plain token that starts before the multiword token is no part of its stretch.
    if (b.length === 1 && right.start < left.start) s++;
    else if (a.length === 1 && left.start < right.start) g++;
    const [firstGold, firstSystem] = [g, s];
    let end = a.length > 1 ? left.end : right.end;
    const takes = (words: TokenWords | undefined) => {
      if (!words || (words.length > 1 ? words[0].token.start >= end : words[0].token.end > end)) return false;
      end = Math.max(end, words[0].token.end);
      return true;
    };
    for (;;) {
      if (takes(gold[g])) g++;
      else if (takes(system[s])) s++;
      else break;
    }
    const pairs = commonForms(gold.slice(firstGold, g).flat(), system.slice(firstSystem, s).flat());
    for (const [goldWord, systemWord] of pairs) aligned.set(goldWord, systemWord);
  }
  return aligned;
}

/** The longest common subsequence of two short runs of words. */
function commonForms(gold: readonly Word[], system: readonly Word[]): (readonly [Word, Word])[] {
  let previous = Array.from({ length: system.length + 1 }, (): (readonly [Word, Word])[] => []);
  for (const a of gold) {
    const row: typeof previous = [[]];
    for (const [at, b] of system.entries()) {
      const [diagonal = [], above = [], before = []] = [previous[at], previous[at + 1], row[at]];
      const skipping = above.length >= before.length ? above : before;
      const isLonger = a.form.toLowerCase() === b.form.toLowerCase() && diagonal.length >= skipping.length;
      row.push(isLonger ? [...diagonal, [a, b]] : skipping);
    }
    previous = row;
  }
  return previous.at(-1) ?? [];
}
