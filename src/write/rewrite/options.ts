import * as v from "valibot";
import { ProdropError } from "../../core/errors.js";
import { check, OFFSET } from "../../core/schema.js";
import type { Span } from "../../core/syntax.js";

export const REWRITE_MODES = ["names", "pronouns"] as const;
export type RewriteMode = (typeof REWRITE_MODES)[number];

/** Those that reword a sentence, and those that leave its words as they are. */
export const MODES = [...REWRITE_MODES, "hints", "entities"] as const;
export type Mode = (typeof MODES)[number];

export interface RewriteOptions {
  /**
   * `names`, the default, writes who is meant; `pronouns` only restores dropped pronouns; `hints` adds the English
   * pronoun in brackets; `entities` changes nothing, and gives `passages`.
   */
  readonly mode?: Mode | undefined;
  /**
   * Links below it are left alone. From 0 to 1; the default depends on the mode and the language.
   * A rule-based resolver gives no confidence, and refuses this option.
   */
  readonly minConfidence?: number | undefined;
  /** Passages that will be read apart. Only what points outside its own is rewritten. They may overlap. */
  readonly chunks?: readonly Span[] | undefined;
}

/** A chunk's other fields are the caller's own, and are left out. */
export const CHUNKS = v.array(
  v.object({ start: OFFSET, end: OFFSET }, '{ "start": …, "end": … }'),
  'a list of { "start": …, "end": … }',
);

/** `length` is the text's, in the unit of the chunks' offsets. */
export function checkChunks(value: unknown, length: number): Span[] {
  const chunks = check(CHUNKS, value, { whole: "The chunks", spell: (path) => `chunks${path}`, code: "invalid-input" });
  const bad = chunks.findIndex(({ start, end }) => start > end || end > length);
  if (bad < 0) return chunks;
  throw new ProdropError(
    "invalid-input",
    `Chunk ${bad} is no part of the text. Give offsets in order, from 0 to ${length}.`,
  );
}
