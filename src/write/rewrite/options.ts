import { oneOf, ProdropError } from "../../core/errors.js";
import type { Language, Span } from "../../core/syntax.js";

export const REWRITE_MODES = ["names", "pronouns"] as const;
export type RewriteMode = (typeof REWRITE_MODES)[number];

/** A step above the lowest at which 90% of Spanish names, and 85% of Turkish ones, are right: `npm run bench:rewrite`. */
export const DEFAULT_MIN_CONFIDENCE: Readonly<Record<Language, number>> = { es: 0.8, tr: 0.75 };

export interface RewriteOptions {
  /** `names`, the default, writes who is meant; `pronouns` only restores dropped pronouns. */
  readonly mode?: RewriteMode | undefined;
  /**
   * Links below it are left alone. From 0 to 1; the default depends on the language.
   * A rule-based resolver gives no confidence, so all of its links are used.
   */
  readonly minConfidence?: number | undefined;
  /** Passages that will be read apart. Only what points outside its own is rewritten. They may overlap. */
  readonly chunks?: readonly Span[] | undefined;
}

/** `length` is the text's, in the unit of the chunks' offsets. */
export function checkRewriteOptions({ mode, minConfidence, chunks }: RewriteOptions, length: number): void {
  if (mode !== undefined) oneOf("mode", mode, REWRITE_MODES);
  if (minConfidence !== undefined && !(typeof minConfidence === "number" && minConfidence >= 0 && minConfidence <= 1)) {
    throw new ProdropError("invalid-option", `minConfidence must be a number from 0 to 1, not ${minConfidence}.`);
  }
  if (chunks === undefined) return;
  const shape = `{ "start": …, "end": … }, whole numbers in order from 0 to ${length}`;
  if (!Array.isArray(chunks)) throw new ProdropError("invalid-input", `The chunks must be a list of ${shape}.`);
  const fits = (chunk: Span) =>
    Number.isInteger(chunk?.start) && Number.isInteger(chunk.end) && 0 <= chunk.start && chunk.start <= chunk.end;
  const bad = chunks.findIndex((chunk) => !fits(chunk) || chunk.end > length);
  if (bad >= 0) throw new ProdropError("invalid-input", `Chunk ${bad} is no part of the text. Give ${shape}.`);
}
