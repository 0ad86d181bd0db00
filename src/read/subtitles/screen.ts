// What a viewer sees of subtitles: their lines, without times and tags.
import { decodeHTML } from "entities";
import type { Span } from "../../core/syntax.js";
import { ProseBuilder, spanOfMatch } from "../prose/builder.js";
import type { Prose } from "../prose/prose.js";
import type { Cue } from "./cues.js";

/** A line on the screen, or one voice's part of it. */
export interface Caption extends Span {
  readonly text: string;
  readonly cue: Cue;
  readonly speaker: string | undefined;
}

const MARKUP = new RegExp(
  [
    String.raw`(?<lineBreak>\r\n?|\n|\\[Nn]|<br ?/?>)`,
    String.raw`<v(?:\.[^\s<>]*)?[ \t](?<voice>[^<>\r\n]*)>`,
    "(?<change>(?:&gt;|>){2})",
    String.raw`(?<space>\\h)`,
    String.raw`(?<reference>&#?\w{1,32};)`,
    // A drawing, a reading aid, <i>, <00:01.500>, {\an8} and {i}.
    String.raw`\{[^{}]{0,500}\\p[1-9][^{}]*\}[^{]*|<rt>[^<]*|</?[a-zA-Z\d][^<>\r\n]*>|\{[^{}\r\n]*\}`,
  ].join("|"),
  "g",
);

/** The captions' offsets are into the returned prose. */
export function readScreen(file: Prose, cues: readonly Cue[]): { screen: Prose; captions: Caption[] } {
  const builder = new ProseBuilder(file);
  const lines: Omit<Caption, "text">[] = [];
  for (const cue of cues) {
    let { start: from, speaker } = cue;
    const endLine = () => {
      lines.push({ start: lines.at(-1)?.end ?? 0, end: builder.length, cue, speaker });
      builder.gap("\n");
    };
    for (const match of file.text.slice(cue.start, cue.end).matchAll(MARKUP)) {
      const { lineBreak, voice, change, space, reference } = match.groups ?? {};
      const span = spanOfMatch(match, cue.start);
      builder.keep({ start: from, end: span.start });
      from = span.end;
      if (space) builder.lock(span, " ");
      if (reference) builder.keep(span, decodeHTML(reference));
      if (lineBreak || voice || change) endLine();
      if (change) builder.lock(span, ">>");
      if (voice) speaker = decodeHTML(voice).trim();
    }
    builder.keep({ start: from, end: cue.end });
    endLine();
  }
  const screen = builder.finish();
  const captions = lines.flatMap((line) => {
    const written = screen.text.slice(line.start, line.end);
    const [start, text] = [line.end - written.trimStart().length, written.trim()];
    return text === "" ? [] : [{ ...line, start, end: start + text.length, text }];
  });
  return { screen, captions };
}
