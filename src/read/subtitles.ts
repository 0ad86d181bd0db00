import { type Cue, readCues, type SubtitleFormat } from "./subtitle-cues.js";

/** The segmenter and the terminal both pass over this character. */
const INVISIBLE = "\uFEFF";
/** After a pause of this many seconds, a cue without a final stop does not run on. */
const LONG_PAUSE = 2;

/** `<i>`, `<v Ana>`, `<00:01.500>` and `{\an8}`. */
const TAG = /<\/?[a-z\d][^<>\r\n]*>|\{\\[^{}\r\n]*\}/gi;
/** `[risas]`, `(KAPI ÇALAR)`, `♪`, and `ANA:` at the start of a line. */
const NOT_SPOKEN = /\[[^[\]]*\]|\([^()\p{Ll}]*\)|[♪♫]|(?<=^[-–—\s\uFEFF]{0,40})\p{Lu}[\p{Lu}\p{M} .]{1,30}:(?=\s)/gmu;
const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", nbsp: " ", lrm: "", rlm: "" };
const OPENS_TURN = /^[\s\uFEFF]*[-–—]/;
const FINISHED = /[.!?…]["»”)]*[\s\uFEFF]*$/;

const hide = ({ length }: string) => INVISIBLE.repeat(length);

/**
 * A subtitle file as running text of the same length: numbers, times, tags and notes become invisible, and a sentence
 * goes on across lines and cues. An offset into it is an offset into the file.
 */
export function speechOf(source: string, format: SubtitleFormat, file: string): string {
  let speech = "";
  let previous: (Cue & { words: string }) | undefined;
  for (const cue of readCues(source, format, file)) {
    const written = source.slice(cue.start, cue.end);
    const words = spokenWords(written);
    if (words.trim() === "") continue;
    const separator = !previous ? "" : startsParagraph(previous, { ...cue, words }, written) ? "\n\n" : " ";
    speech += separator.padEnd(cue.start - speech.length, INVISIBLE) + words;
    previous = { ...cue, words };
  }
  return speech.padEnd(source.length, INVISIBLE);
}

function spokenWords(written: string): string {
  const plain = written
    .replace(TAG, hide)
    .replace(/&(amp|lt|gt|nbsp|lrm|rlm);/g, (entity, name) => (ENTITIES[name] ?? "").padEnd(entity.length, INVISIBLE))
    .replace(NOT_SPOKEN, hide);
  // A dash starts another speaker's paragraph; any other line break is a space.
  return plain.replace(/\r\n?|\n/g, (lineBreak, at: number) =>
    (OPENS_TURN.test(plain.slice(at, at + 80)) ? "\u2029" : " ").padEnd(lineBreak.length, INVISIBLE),
  );
}

function startsParagraph(previous: Cue & { words: string }, cue: Cue & { words: string }, written: string): boolean {
  if (OPENS_TURN.test(cue.words)) return true;
  // _Dijo que vendría…_ / _…pero no vino._
  if (/^[\s\uFEFF.…]*\p{Ll}/u.test(cue.words)) return false;
  if (!FINISHED.test(previous.words.slice(-80))) return cue.shown - previous.hidden >= LONG_PAUSE;
  return written.includes("<v") || OPENS_TURN.test(previous.words) || previous.words.includes("\u2029");
}
