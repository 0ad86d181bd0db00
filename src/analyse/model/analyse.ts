import { isPronoun, type Mention } from "../../core/mention.js";
import type { Language, Sentence, Word } from "../../core/syntax.js";
import { hasTree } from "../../core/tree.js";
import { packFor } from "../../languages/registry.js";
import { sentenceMentions } from "../find-mentions.js";
import { withTitlesAttached } from "../titles.js";
import { type Anchor, anchorOf, Keys } from "./anchors.js";
import { type DecodedWord, Decoder } from "./decode.js";
import { runAhead } from "./run-ahead.js";
import type { Model } from "./runtime.js";
import type { SlottedSentence } from "./slots.js";
import { windowInputs, windows } from "./windows.js";

/** A mention as the linker reads it. */
export interface ReadMention extends Anchor {
  readonly mention: Mention;
  readonly vector: Float32Array;
  readonly keys: readonly [number, number];
  /** For a pronoun, the probability that it is there, has that person, and is or is not the person addressed. */
  readonly certainty: number;
}

export interface AnalysedSentence {
  readonly sentence: Sentence;
  readonly mentions: readonly Mention[];
  /** In the order of their anchors. */
  readonly read: readonly ReadMention[];
}

/** Tags and parses sentences and finds their mentions. What `given` says of their words is kept. A lead-in's index is -1. */
export async function* analyseSentences(
  model: Model,
  language: Language,
  sentences: readonly SlottedSentence[],
  given?: readonly Sentence[],
  firstIndex = 0,
): AsyncGenerator<AnalysedSentence> {
  const decoder = new Decoder(model, language);
  const keys = new Keys();
  let decoded: DecodedWord[] = [];
  let tokens = 0;
  const runs = runAhead(model.analyser, windows(sentences, language, model), (each) => windowInputs(each, language));
  for await (const [window, outputs] of runs) {
    const passages = decoder.decode(window, outputs);
    for (const [position, { sentence: index, tokens: covered }] of window.entries()) {
      decoded = appended(decoded, passages[position] ?? []);
      tokens += covered.length;
      const { start, end, paragraph, tokens: all } = sentences[index] as SlottedSentence;
      if (tokens < all.length) continue;
      const predicted = {
        index: firstIndex + index,
        start,
        end,
        paragraph,
        words: withTitlesAttached(
          decoded.map(({ word }) => word),
          language,
        ),
      };
      yield withMentions(completed(given?.[predicted.index], predicted), decoded, language, keys);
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
  keys: Keys,
): AnalysedSentence {
  const { grammar, agreement } = packFor(language);
  const of = (word: Word) => decoded[word.id - 1] as DecodedWord;
  const zeros = sentence.words.flatMap((word) => of(word).zeros.map(({ role, person }) => ({ word, role, person })));
  const mayAddress = (mention: Mention) => agreement.formalAddress && isPronoun(mention) && mention.person === 3;
  const mentions = sentenceMentions(sentence, zeros, grammar, (word) => of(word).pronoun > 0.5).map((mention) =>
    mayAddress(mention) && of(mention.head).formal > 0.5 ? { ...mention, formal: true } : mention,
  );
  const certainty = (mention: Mention) => {
    const { zeros, pronoun, formal } = of(mention.head);
    const exists = mention.kind === "zero" ? zeros.find(({ role }) => role === mention.role)?.probability : pronoun;
    return (exists ?? 1) * (mayAddress(mention) ? Math.max(formal, 1 - formal) : 1);
  };
  const read = mentions.flatMap((mention): ReadMention[] => {
    const anchor = anchorOf(mention);
    if (!anchor) return [];
    const vector = of(anchor.word).vector.slice();
    return [{ ...anchor, mention, vector, keys: keys.of(sentence.words, anchor.word), certainty: certainty(mention) }];
  });
  return { sentence, mentions, read: read.sort((a, b) => a.word.id - b.word.id) };
}
