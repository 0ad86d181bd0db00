// Captions as running speech: a sentence goes on across lines and cues, and another speaker starts a paragraph.
import type { Turn } from "../../core/document.js";
import type { Span } from "../../core/syntax.js";
import { ProseBuilder, spanOfMatch } from "../prose/builder.js";
import type { Prose } from "../prose/prose.js";
import type { Caption } from "./screen.js";

/** After a pause of this many seconds, a cue without a final stop does not run on. */
const LONG_PAUSE = 2;

/** `[risas]`, `(KAPI ÇALAR)`, `(suspira)` outside a sentence, and `♪`. Each may run over two lines. */
const NOTE = /\[[^[\]]{0,200}\]|\([^()\p{Ll}]{0,200}\)|(?<=(?:^|[.!?…:\]])[-–— ]{0,3})\([^()]{0,200}\)|[♪♫]/gmu;
const LABEL = /^([-–—\s]*|>>\s*)(\p{Lu}[\p{Lu}\p{M}\d .]{1,30}):(?!\S)/u;
const DASH = /^[-–—]/;
const FINISHED = /[.!?…]["»”)]*$/;
const LEADS_IN = /^(?:\.{2,3}|…|[-–—]{1,2})\s*/;
const TRAILS_OFF = /\s?(?:\.{2,3}|…|[-–—]{1,2})$/;
const LOWER_CASE = /^\p{Ll}/u;

/** A caption with spaces in place of all that is not said. */
interface Utterance extends Caption {
  /** Whether a label or `>>` gives it to someone new. */
  readonly announced: boolean;
}

const blank = ({ length }: string) => " ".repeat(length);

export function readSpeech(screen: Prose, captions: readonly Caption[]): Prose {
  const lines = utterances(screen.text.replace(NOTE, blank), captions);
  const joins = lines.map((line, at) => joinOf(lines[at - 1], line, lines[at + 1]));
  const builder = new ProseBuilder(screen);
  const turns: (Span & { name: string | undefined })[] = [];
  for (const [at, line] of lines.entries()) {
    const { text, start, cue } = line;
    const [join, before] = [joins[at], lines[at - 1]];
    const from = join === "resumes" ? (LEADS_IN.exec(text)?.[0].length ?? 0) : 0;
    const said = (joins[at + 1] === "resumes" ? text.replace(TRAILS_OFF, "") : text).slice(from);
    builder.gap(join === "parts" ? "\n\n" : " ");
    const offset = builder.length;
    for (const words of said.matchAll(/\S+(?: \S+){0,100}/g)) {
      builder.keep(spanOfMatch(words, start + from));
      builder.gap(" ");
    }
    const goesOn = join !== "parts" && (line.speaker || cue === before?.cue || !isFinished(before) || from > 0);
    const turn = goesOn ? turns.pop() : undefined;
    turns.push({ start: turn?.start ?? offset, end: builder.length, name: line.speaker ?? turn?.name });
  }
  const prose = builder.finish();
  const speakers = turns.flatMap(({ end, name, start }): Turn[] =>
    name ? [{ start: end - prose.text.slice(start, end).trimStart().length, end, name }] : [],
  );
  return { ...prose, speakers };
}

function utterances(spoken: string, captions: readonly Caption[]): Utterance[] {
  const lines: Utterance[] = [];
  let label: string | undefined;
  for (const caption of captions) {
    const written = spoken.slice(caption.start, caption.end);
    const [opening = "", dash = "", name] = LABEL.exec(written) ?? /^>>/.exec(written) ?? [];
    const said = (dash.replace(">>", blank).padEnd(opening.length) + written.slice(opening.length)).trimEnd();
    const text = said.trimStart();
    // A label may have a line to itself.
    label = name?.trim() ?? label;
    if (/^[-–—\s]*$/.test(text)) continue;
    const start = caption.start + said.length - text.length;
    const announced = opening !== "" || label !== undefined;
    lines.push({ ...caption, start, text, speaker: label ?? caption.speaker, announced });
    label = undefined;
  }
  return lines;
}

const isFinished = (line: Utterance | undefined) => !line || FINISHED.test(line.text.slice(-10));

/** How a line follows the one before. Where it `resumes` a sentence, the dots or dashes between them are not read. */
function joinOf(before: Utterance | undefined, line: Utterance, next: Utterance | undefined) {
  if (!before || line.announced || (line.speaker && line.speaker !== before.speaker)) return "parts";
  const { text, cue } = line;
  const isNewCue = cue !== before.cue;
  const isLower = LOWER_CASE.test(text.replace(LEADS_IN, ""));
  const trailsOff = TRAILS_OFF.test(before.text.slice(-4));
  if (DASH.test(text)) {
    // _Dijo que -_ / _- no vendría._
    const isDialogue = !isNewCue || (next?.cue === cue && DASH.test(next.text));
    return isLower && !isDialogue && (trailsOff || (!isFinished(before) && !DASH.test(before.text)))
      ? "resumes"
      : "parts";
  }
  // _Dijo que vendría…_ / _…pero no vino._
  if (isNewCue && (LEADS_IN.test(text) ? trailsOff || isLower : trailsOff && isLower)) return "resumes";
  if (!isNewCue || isLower) return "follows";
  if (!isFinished(before)) return cue.shown - before.cue.hidden >= LONG_PAUSE ? "parts" : "follows";
  return DASH.test(before.text) || (before.speaker && !line.speaker) ? "parts" : "follows";
}
