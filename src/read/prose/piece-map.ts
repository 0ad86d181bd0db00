import type { Splice } from "../../core/edits.js";
import { firstIndex } from "../../core/search.js";
import type { Span } from "../../core/syntax.js";
import { type SourceMap, STAND_IN } from "./prose.js";

/** A stretch of a text, and the stretch of the source that it comes from. */
export interface Piece extends Span {
  readonly source: Span;
  readonly editable: boolean;
}

/** Whether the piece matches its source letter for letter, as _í_ does not match `&iacute;`. */
const isAligned = ({ start, end, source }: Piece) => end - start === source.end - source.start;

/** `pieces` cover `text`, and are in the order of the source too. */
export function pieceMap(text: string, pieces: readonly Piece[]): SourceMap {
  const indexAt = (offset: number) => firstIndex(pieces, ({ end }) => end > offset);
  const sourceOffset = (piece: Piece | undefined, offset: number, side: keyof Span) =>
    piece && isAligned(piece)
      ? piece.source.start + offset - piece.start
      : (piece?.source[side] ?? pieces.at(-1)?.source.end ?? 0);

  function toSource({ start, end }: Span): Span {
    const from = sourceOffset(pieces[indexAt(start)], start, "start");
    return { start: from, end: start === end ? from : sourceOffset(pieces[indexAt(end - 1)], end, "end") };
  }

  function textOffset(offset: number): number {
    const piece = pieces[firstIndex(pieces, ({ source }) => source.end > offset)];
    if (!piece) return text.length;
    return piece.start + (isAligned(piece) ? Math.max(0, offset - piece.source.start) : 0);
  }

  /** Whether the span is whole letters of prose, with nothing hidden among them. */
  function isUnbroken({ start, end }: Span): boolean {
    const own = pieces.slice(indexAt(start), indexAt(end - 1) + 1);
    const isWhole = (piece: Piece) => isAligned(piece) || (piece.start >= start && piece.end <= end);
    const follows = (piece: Piece, at: number) => at === 0 || own[at - 1]?.source.end === piece.source.start;
    return own.length > 0 && own.every((piece, at) => piece.editable && isWhole(piece) && follows(piece, at));
  }

  function placeInsertion({ start, replacement }: Splice): Splice[] | undefined {
    // New words stay on the same side of any markup as the word that they lean on.
    const leansForward = start === 0 || /\s$/.test(replacement);
    const letter = leansForward ? { start, end: start + 1 } : { start: start - 1, end: start };
    if (!isUnbroken(letter)) return undefined;
    const at = toSource(letter)[leansForward ? "start" : "end"];
    return [{ start: at, end: at, replacement }];
  }

  function place(whole: Splice): Splice[] | undefined {
    // What a stand-in hides may be the very subject that seems to be missing, and is no name to repeat.
    if ((text.slice(Math.max(0, whole.start - 2), whole.end + 1) + whole.replacement).includes(STAND_IN)) return;
    const splice = indexAt(whole.start) >= indexAt(whole.end - 1) ? whole : narrowed(whole, text);
    if (splice.start === splice.end) return placeInsertion(splice);
    return isUnbroken(splice) ? [{ ...toSource(splice), replacement: splice.replacement }] : undefined;
  }

  return { toSource, fromSource: ({ start, end }) => ({ start: textOffset(start), end: textOffset(end) }), place };
}

/** Only what differs: _Estaba_ → _Ana estaba_ changes the _E_, and so can be done to `Es-⏎taba`. */
function narrowed({ start, end, replacement }: Splice, text: string): Splice {
  let [from, to] = [0, replacement.length];
  while (start < end && from < to && text[end - 1] === replacement[to - 1]) [end, to] = [end - 1, to - 1];
  while (start < end && from < to && text[start] === replacement[from]) [start, from] = [start + 1, from + 1];
  return { start, end, replacement: replacement.slice(from, to) };
}
