// Notes in subtitles, each where its format keeps a comment.
import { insertAt, type Splice } from "../../core/edits.js";
import { lineBreakOf } from "../lines.js";
import { masksOf } from "../prose/builder.js";
import type { Cue } from "./cues.js";

export type SubtitleFormat = "srt" | "vtt" | "ass";

/** The notes of an earlier run, with the line breaks that came with them. */
const OLD_NOTES = {
  srt: /(?:\r\n?|\n)?\{prodrop: [^{}\r\n]*\}/g,
  ass: /\{prodrop: [^{}\r\n]*\}/g,
  vtt: /^NOTE prodrop: .*(?:\r\n?|\n){0,2}/gm,
};

/** Braces, a backslash and an arrow would be markup inside a comment. */
const harmless = (note: string) =>
  note.replaceAll("{", "(").replaceAll("}", ")").replaceAll("\\", "/").replaceAll("-->", "→");

export function subtitleNotes(
  source: string,
  format: SubtitleFormat,
  cues: readonly Cue[],
  notes: readonly string[],
): Splice[] {
  const newline = lineBreakOf(source);
  const added = cues.flatMap(({ opening, end }, at) => {
    if (!notes[at]) return [];
    const note = `prodrop: ${harmless(notes[at])}`;
    if (format !== "vtt") return insertAt(end, `${format === "srt" ? newline : ""}{${note}}`);
    // A cue may follow the one before with no empty line, but a note may not.
    const isApart = /(?:\r\n|\r(?!\n)|\n){2}$/.test(source.slice(Math.max(0, opening - 4), opening));
    return insertAt(opening, `${isApart ? "" : newline}NOTE ${note}${newline}${newline}`);
  });
  return [...masksOf(source, OLD_NOTES[format], () => ""), ...added];
}
