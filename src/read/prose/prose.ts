import type { Turn } from "../../core/document.js";
import type { Splice } from "../../core/edits.js";
import type { Span } from "../../core/syntax.js";

/** Stands in a sentence for what is not read, such as inline code, so that the sentence keeps its shape. */
export const STAND_IN = "□";

/** The way between a text and the one that it was made from. */
export interface SourceMap {
  toSource(span: Span): Span;
  /** The part of the text that comes from this part of the source; empty if none does. */
  fromSource(span: Span): Span;
  /** The changes to the source that make this one, or nothing if they would touch more than prose. */
  place(splice: Splice): Splice[] | undefined;
}

/** A part that the format itself numbers: a subtitle's cue, or a segment of XLIFF. Its span is of the source. */
export interface Segment extends Span {
  readonly id: string;
  /** When a cue is on the screen, in seconds. */
  readonly shown?: number;
  readonly hidden?: number;
}

/** What a reader makes of a document. All later work is done on `text`, and comes back through `map`. */
export interface Prose {
  readonly source: string;
  /** Running text without markup. An empty line ends a paragraph. */
  readonly text: string;
  readonly title?: string | undefined;
  /** In text order, with offsets into `text`. */
  readonly speakers: readonly Turn[];
  /** In the order of the source, where the format has any. */
  readonly segments?: readonly Segment[];
  /** The changes to the source that give each segment its note, unless that is empty, and remove an earlier run's. */
  readonly placeNotes?: (notes: readonly string[]) => Splice[];
  readonly map: SourceMap;
}

const SAME: SourceMap = { toSource: (span) => span, fromSource: (span) => span, place: (splice) => [splice] };

/** A text that is prose from end to end. */
export const asProse = (source: string): Prose => ({ source, text: source, speakers: [], map: SAME });

/** All the changes that `place` gives, or nothing if it refuses one. */
export function placeAll<In, Out>(items: readonly In[], place: (item: In) => Out[] | undefined): Out[] | undefined {
  const placed = items.map(place);
  return placed.includes(undefined) ? undefined : (placed as Out[][]).flat();
}

/** The prose after one more step of reading, which made `text` out of `prose.text` by `step`. */
export function refined(prose: Prose, text: string, step: SourceMap): Prose {
  const { map } = prose;
  return {
    ...prose,
    text,
    speakers: prose.speakers
      .map((turn) => ({ ...turn, ...step.fromSource(turn) }))
      .filter(({ start, end }) => start < end),
    map: {
      toSource: (span) => map.toSource(step.toSource(span)),
      fromSource: (span) => step.fromSource(map.fromSource(span)),
      place(splice) {
        const placed = step.place(splice);
        return placed && placeAll(placed, map.place);
      },
    },
  };
}

/** The same prose, whose changes first pass through `place`. */
export const placedBy = (prose: Prose, place: SourceMap["place"]): Prose =>
  refined(prose, prose.text, { ...SAME, place });

/** A format's source, before any reading. New words reach it through `spell`, which escapes what would be markup. */
export const spelledBy = (source: string, spell: (words: string) => string): Prose =>
  placedBy(asProse(source), (splice) => [{ ...splice, replacement: spell(splice.replacement) }]);

/** An empty line, or a line break after a sentence's end. */
const PARAGRAPH_END = /(?:\r\n?|\n)[^\S\r\n]*[\r\n]|(?<=[.!?…»”"][ \t]?)[\r\n]|\u2029|$/g;

export function paragraphsOf({ text }: Prose): Span[] {
  const paragraphs: Span[] = [];
  let from = 0;
  for (const { 0: mark, index } of text.matchAll(PARAGRAPH_END)) {
    const written = text.slice(from, index);
    const [start, end] = [index - written.trimStart().length, from + written.trimEnd().length];
    if (start < end) paragraphs.push({ start, end });
    from = index + mark.length;
  }
  return paragraphs;
}
