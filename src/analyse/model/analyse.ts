import type { Mention } from "../../core/mention.js";
import type { Language, Sentence, Word } from "../../core/syntax.js";
import { hasTree } from "../../core/tree.js";
import { toPerson } from "../../languages/features.js";
import { packFor } from "../../languages/registry.js";
import { sentenceMentions } from "../find-mentions.js";
import { type Calibration, UNCALIBRATED } from "./calibration.js";
import { type DecodedWord, Decoder } from "./decode.js";
import { mentionVector } from "./mention-vectors.js";
import type { Model } from "./runtime.js";
import type { SlottedSentence } from "./slots.js";
import { windowInputs, windows } from "./windows.js";

export interface AnalysedSentence {
  readonly sentence: Sentence;
  readonly mentions: readonly Mention[];
  /** One for each mention. */
  readonly vectors: readonly Float32Array[];
}

/** Tags and parses sentences and finds their mentions. What `given` says of their words is kept. */
export async function* analyseSentences(
  model: Model,
  language: Language,
  sentences: readonly SlottedSentence[],
  given?: readonly Sentence[],
): AsyncGenerator<AnalysedSentence> {
  const decoder = new Decoder(model, language);
  const calibration = model.calibration[language] ?? UNCALIBRATED;
  const readSpelling =
    !given &&
    packFor(language).grammar.spellingReader(sentences.flatMap(({ tokens }) => tokens.map(({ token }) => token)));
  let decoded: DecodedWord[] = [];
  let tokens = 0;
  for (const window of windows(sentences, language, model.vocabulary)) {
    const passages = decoder.decode(window, await model.analyser(windowInputs(window, language)));
    for (const [position, { sentence: index, tokens: covered }] of window.entries()) {
      decoded = appended(decoded, passages[position] ?? []);
      tokens += covered.length;
      const { start, end, paragraph, tokens: all } = sentences[index] as SlottedSentence;
      if (tokens < all.length) continue;
      const predicted = () => ({ index, start, end, paragraph, words: decoded.map(({ word }) => word) });
      if (readSpelling) decoded = corrected(decoded, readSpelling(predicted()));
      yield withMentions(completed(given?.[index], predicted()), decoded, language, calibration);
      [decoded, tokens] = [[], 0];
    }
  }
}

/** Hangs a later part of an overlong sentence from the root of the first. */
function appended(earlier: DecodedWord[], later: DecodedWord[]): DecodedWord[] {
  const root = earlier.find(({ word }) => word.head === 0)?.word;
  if (!root) return later;
  const moved = (word: Word): Word => ({
    ...word,
    id: word.id + earlier.length,
    ...(word.head === 0 ? { head: root.id, deprel: "parataxis" } : { head: word.head + earlier.length }),
  });
  return [...earlier, ...later.map((each) => ({ ...each, word: moved(each.word) }))];
}

function corrected(decoded: readonly DecodedWord[], settled: ReadonlyMap<Word, Partial<Word>>): DecodedWord[] {
  return decoded.map((each) => {
    const changes = settled.get(each.word);
    if (!changes) return each;
    const person = changes.feats?.Person;
    const zeros = person ? each.zeros.map((zero) => ({ ...zero, person: toPerson(person) })) : each.zeros;
    return { ...each, word: { ...each.word, ...changes }, zeros };
  });
}

function completed(given: Sentence | undefined, predicted: Sentence): Sentence {
  if (!given) return predicted;
  const words = given.words.map((word, index): Word => {
    const { lemma, upos, feats, head, deprel, nameType } = predicted.words[index] as Word;
    return {
      ...word,
      ...(word.lemma === "_" && { lemma }),
      ...(word.upos === "_" && { upos, feats: { ...feats, ...word.feats } }),
      ...(!hasTree(given) && { head, deprel }),
      ...(nameType && { nameType }),
    };
  });
  return { ...given, words };
}

function withMentions(
  sentence: Sentence,
  decoded: readonly DecodedWord[],
  language: Language,
  calibration: Calibration,
): AnalysedSentence {
  const of = (word: Word) => decoded[word.id - 1] as DecodedWord;
  const grammar = packFor(language).grammar;
  const byRule = grammar.zeros(sentence);
  const zeros = sentence.words.flatMap((word) =>
    of(word).zeros.flatMap(({ role, person, margin }) => {
      const zero = { word, role, person };
      const isSeen = byRule.some((other) => other.word === word && other.role === role);
      const isLikely = margin + calibration[role][isSeen ? "seen" : "unseen"] > 0;
      return (grammar.settlesZero(sentence, zero) ?? isLikely) ? [zero] : [];
    }),
  );
  const mentions = sentenceMentions(sentence, zeros, grammar);
  return { sentence, mentions, vectors: mentions.map((mention) => mentionVector(mention, (word) => of(word).views)) };
}
