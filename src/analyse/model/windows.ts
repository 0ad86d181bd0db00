import type { Language } from "../../core/syntax.js";
import { type SentenceInput, sentenceInput } from "./input.js";
import { SCHEMES } from "./labels.js";
import { END_PIECE, START_PIECE } from "./pieces.js";
import type { Model, Network } from "./runtime.js";
import type { SlottedSentence, SlottedToken } from "./slots.js";

/** The encoder has 512 positions. */
const LONGEST_SENTENCE = 500;
/** A longer one is mostly a list, which blurs whatever is read with it. So it is read in small parts, each alone. */
const LONGEST_PART = 100;

/** A sentence, or a part of one that is too long for the encoder. */
export interface Passage {
  readonly sentence: number;
  readonly tokens: readonly SlottedToken[];
  readonly input: SentenceInput;
}

/** Groups whole sentences into windows, one window at a time, so that a novel is never held as pieces. */
export function* windows(
  sentences: readonly SlottedSentence[],
  language: Language,
  { vocabulary, windowPieces }: Pick<Model, "vocabulary" | "windowPieces">,
): Generator<Passage[]> {
  const passages = (
    sentence: number,
    tokens: readonly SlottedToken[],
    opensParagraph: boolean,
    limit = LONGEST_PART,
  ): Passage[] => {
    const input = sentenceInput(tokens, opensParagraph, language, vocabulary);
    if (input.pieces.length <= limit) return [{ sentence, tokens, input }];
    const half = tokens.length >> 1;
    return [
      ...passages(sentence, tokens.slice(0, half), opensParagraph),
      ...passages(sentence, tokens.slice(half), false),
    ];
  };
  let window: Passage[] = [];
  let size = 0;
  for (const [index, { tokens, paragraph }] of sentences.entries()) {
    const own = passages(index, tokens, sentences[index - 1]?.paragraph !== paragraph, LONGEST_SENTENCE);
    for (const passage of own) {
      const room = own.length > 1 ? windowPieces : passage.input.pieces.length;
      if (size > 0 && size + room > windowPieces) {
        yield window;
        [window, size] = [[], 0];
      }
      window.push(passage);
      size += room;
    }
  }
  if (size > 0) yield window;
}

/** The analyser network's inputs. A slot's row is: first piece, last piece, kind, scheme, passage, hint. */
export function windowInputs(window: readonly Passage[], language: Language): Parameters<Network>[0] {
  const pieces = [START_PIECE];
  const slots: number[] = [];
  for (const [passage, { input }] of window.entries()) {
    for (const { firstPiece, lastPiece, kind } of input.slots) {
      slots.push(
        pieces.length + firstPiece,
        pieces.length + lastPiece,
        kind,
        SCHEMES[language],
        passage,
        input.hints[firstPiece] ?? 0,
      );
    }
    pieces.push(...input.pieces);
  }
  pieces.push(END_PIECE);
  const hints = Int32Array.from([0, ...window.flatMap(({ input }) => input.hints), 0]);
  return { pieces: [Int32Array.from(pieces)], hints: [hints], slots: [Int32Array.from(slots), 6] };
}
