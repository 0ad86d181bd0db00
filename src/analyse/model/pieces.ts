export const START_PIECE = 0;
export const END_PIECE = 1;
const UNKNOWN_PIECE = 2;

const UNKNOWN_SCORE = -30;
const LONGEST_PIECE = 16;
/** A long token keeps its stem and its ending; the middle of a URL tells the model nothing. */
const KEPT_AT_EACH_END = 4;
const CACHE_SIZE = 50_000;

/** The contents of `pieces.json`. */
export interface PieceTable {
  readonly pieces: readonly string[];
  readonly scores: readonly number[];
}

/** Cuts words into the pieces of a SentencePiece unigram vocabulary. */
export class PieceVocabulary {
  readonly #ids: Map<string, number>;
  readonly #scores: readonly number[];
  readonly #cache = new Map<string, readonly number[]>();

  constructor(table: PieceTable) {
    this.#ids = new Map(table.pieces.map((piece, id) => [piece, id]));
    this.#scores = table.scores;
  }

  /** The pieces of `text`, in which `▁` stands for a preceding space. */
  encode(text: string): readonly number[] {
    let pieces = this.#cache.get(text);
    if (!pieces) {
      const all = this.#likeliestCut(text);
      pieces =
        all.length > 2 * KEPT_AT_EACH_END ? [...all.slice(0, KEPT_AT_EACH_END), ...all.slice(-KEPT_AT_EACH_END)] : all;
      if (this.#cache.size >= CACHE_SIZE) this.#cache.clear();
      this.#cache.set(text, pieces);
    }
    return pieces;
  }

  #likeliestCut(text: string): number[] {
    const best = [{ score: 0, from: 0, id: UNKNOWN_PIECE }];
    for (let end = 1; end <= text.length; end++) {
      let cut = { score: (best[end - 1]?.score ?? 0) + UNKNOWN_SCORE, from: end - 1, id: UNKNOWN_PIECE };
      for (let from = Math.max(0, end - LONGEST_PIECE); from < end; from++) {
        const id = this.#ids.get(text.slice(from, end));
        if (id === undefined) continue;
        const score = (best[from]?.score ?? 0) + (this.#scores[id] ?? 0);
        if (score > cut.score) cut = { score, from, id };
      }
      best.push(cut);
    }
    const ids: number[] = [];
    for (let cut = best.at(-1); cut && cut !== best[0]; cut = best[cut.from]) {
      if (cut.id !== UNKNOWN_PIECE || ids.at(-1) !== UNKNOWN_PIECE) ids.push(cut.id);
    }
    return ids.reverse();
  }
}
