import { brokenLine, type Line, linesOf } from "../lines.js";
import type { Segment } from "../prose/prose.js";

/** One subtitle. Its span is its lines of text. */
export interface Cue extends Segment {
  /** Where its first line starts: that of its identifier or its times. */
  readonly opening: number;
  readonly shown: number;
  readonly hidden: number;
  readonly speaker?: string | undefined;
}

const TIME = String.raw`((?:\d+:)?\d{1,2}:\d{1,2}(?:[.,]\d{1,3})?)`;
const TIMING = new RegExp(String.raw`^${TIME}\s*-->\s*${TIME}(?:\s|$)`);
const EXAMPLES = { srt: "00:01:02,500 --> 00:01:04,000", vtt: "01:02.500 --> 01:04.000" };
const SIDE_BLOCK = /^(?:WEBVTT|NOTE|STYLE|REGION)(?:\s|$)/;

export const seconds = (time = "") =>
  time.split(":").reduce((sum, part) => sum * 60 + Number(part.replace(",", ".")), 0);

/** Finds the cues of an SRT or WebVTT file. `file` names it in errors. */
export function readCues(source: string, format: "srt" | "vtt", file: string): Cue[] {
  const lines = linesOf(source).map((line) => ({ ...line, text: line.text.trim() }));
  const cues: Cue[] = [];
  let block: "none" | "cue" | "side" = "none";
  let identifier: Line | undefined;
  for (const [at, { text, start, end }] of lines.entries()) {
    const fault = (problem: string) => brokenLine({ file, line: at + 1 }, problem);
    const timing = TIMING.exec(text);
    const last = cues.at(-1);
    const isIdentifier =
      lines[at + 1]?.text.includes("-->") && (block === "none" || (format === "srt" && /^\d+$/.test(text)));
    if (timing) {
      const { text: id = `${cues.length + 1}`, start: opening = start } = identifier ?? {};
      cues.push({ id, opening, start: end, end, shown: seconds(timing[1]), hidden: seconds(timing[2]) });
      identifier = undefined;
      block = "cue";
    } else if (
      /^[\d\s:.,]{5,}-+\s?>/.test(text) ||
      (text.includes("-->") && block === "none" && !SIDE_BLOCK.test(text))
    ) {
      throw fault(`Cannot read this cue's times. They look like ${EXAMPLES[format]}.`);
    } else if (text === "") {
      block = "none";
    } else if (block === "side" || (block === "none" && SIDE_BLOCK.test(text) && (format === "vtt" || !last))) {
      block = "side";
    } else if (isIdentifier || (block === "none" && /^\d+$/.test(text))) {
      identifier = isIdentifier ? { text, start, end } : undefined;
      block = "none";
    } else if (last) {
      // Players also show the text after a stray empty line.
      cues[cues.length - 1] = { ...last, start: last.start === last.end ? start : last.start, end };
      block = "cue";
    } else {
      throw fault(
        `This is no ${format.toUpperCase()} cue, which starts with times like ${EXAMPLES[format]}. For plain text use --from text.`,
      );
    }
  }
  return cues;
}
