import type { Splice } from "../../core/edits.js";
import type { Span } from "../../core/syntax.js";
import { type Piece, pieceMap } from "./piece-map.js";
import { type Prose, refined } from "./prose.js";

/** From the weakest to the strongest. */
const GAPS = ["", " ", "\n", "\n\n"] as const;
export type Gap = (typeof GAPS)[number];

/** Collects the prose of `base.text`, from left to right. What it is not given is neither read nor changed. */
export class ProseBuilder {
  readonly #parts: string[] = [];
  readonly #pieces: Piece[] = [];
  #gap: Gap = "";

  constructor(readonly base: Prose) {}

  /** Of the text so far, without a gap that may follow. */
  get length(): number {
    return this.#pieces.at(-1)?.end ?? 0;
  }

  /** Prose, as it is written or as `text` spells it. */
  keep(span: Span, text?: string): void {
    this.#add(span, text, true);
  }

  /** Text that is read and never changed. */
  lock(span: Span, text?: string): void {
    this.#add(span, text, false);
  }

  /** Like `keep`, for a format in which any run of white space is one space. */
  flow({ start, end }: Span): void {
    let from = start;
    const spaces = this.#gap ? /^\s+|\s{2,}|[^\S \u00A0]/g : /\s{2,}|[^\S \u00A0]/g;
    for (const { 0: space, index } of this.base.text.slice(start, end).matchAll(spaces)) {
      this.keep({ start: from, end: start + index });
      this.gap(" ");
      from = start + index + space.length;
    }
    this.keep({ start: from, end });
  }

  /** Parts the text so far from any that follows. Of several gaps in a row, the strongest stands. */
  gap(gap: Gap): void {
    if (GAPS.indexOf(gap) > GAPS.indexOf(this.#gap)) this.#gap = gap;
  }

  finish(): Prose {
    const text = this.#parts.join("");
    return refined(this.base, text, pieceMap(text, this.#pieces));
  }

  #add({ start, end }: Span, text = this.base.text.slice(start, end), editable: boolean): void {
    if (text === "") return;
    const last = this.#pieces.at(-1);
    const isSpaced = this.#gap === " " && (text.startsWith(" ") || this.#parts.at(-1)?.endsWith(" "));
    if (last && this.#gap && !isSpaced) this.#push(this.#gap, { start: last.source.end, end: start }, false);
    this.#gap = "";
    this.#push(text, { start, end }, editable);
  }

  #push(text: string, source: Span, editable: boolean): void {
    this.#parts.push(text);
    this.#pieces.push({ start: this.length, end: this.length + text.length, source, editable });
  }
}

/** The prose with each span read as its `replacement`, and closed to edits. Of two that overlap, the earlier stands. */
export function masked(prose: Prose, masks: readonly Splice[]): Prose {
  if (masks.length === 0) return prose;
  const builder = new ProseBuilder(prose);
  let from = 0;
  for (const mask of masks.toSorted((a, b) => a.start - b.start)) {
    if (mask.start < from) continue;
    builder.keep({ start: from, end: mask.start });
    builder.lock(mask, mask.replacement);
    from = mask.end;
  }
  builder.keep({ start: from, end: prose.text.length });
  return builder.finish();
}

export const spanOfMatch = ({ 0: { length }, index = 0 }: RegExpMatchArray, offset = 0): Span => ({
  start: offset + index,
  end: offset + index + length,
});

/** A mask for each match of `pattern`. */
export function masksOf(text: string, pattern: RegExp, read: (match: RegExpMatchArray) => string): Splice[] {
  return Array.from(text.matchAll(pattern), (match) => ({ ...spanOfMatch(match), replacement: read(match) }));
}
