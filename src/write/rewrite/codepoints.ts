import type { Span } from "../../core/syntax.js";
import { codepointCounter, fromCodepoints } from "../codepoints.js";
import type { Rewritten } from "./rewrite.js";

const convert = ({ start, end }: Span, offset: (at: number) => number) => ({ start: offset(start), end: offset(end) });

/** What was done to `text`, with its offsets counted in code points. */
export function rewrittenInCodepoints(text: string, rewritten: Rewritten): Rewritten {
  const count = codepointCounter(text);
  const { edits, passages, warnings } = rewritten;
  return {
    ...rewritten,
    edits: edits.map((edit) => ({ ...edit, ...convert(edit, count), pronoun: convert(edit.pronoun, count) })),
    ...(passages && { passages: passages.map((passage) => ({ ...passage, ...convert(passage, count) })) }),
    ...(warnings && { warnings: warnings.map((warning) => ({ ...warning, ...convert(warning, count) })) }),
  };
}

/** Spans of `text` that were counted in code points, in UTF-16 units. */
export const spansFromCodepoints = (text: string, spans: readonly Span[]): Span[] => spans.map(fromCodepoints(text));
