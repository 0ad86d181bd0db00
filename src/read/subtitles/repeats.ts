// Rolling captions show a line again while the next one appears, and ASS draws one line in several layers.
import { firstIndex } from "../../core/search.js";
import { type Prose, placedBy } from "../prose/prose.js";
import type { Caption } from "./screen.js";

/** In seconds. A line that comes back after longer is said again. */
const LONGEST_BLINK = 0.25;

/** The captions without their repeats, and the screen, on which a change to a line is made to its repeats too. */
export function withoutRepeats(screen: Prose, all: readonly Caption[]): { screen: Prose; captions: Caption[] } {
  const cues: Caption[][] = [];
  for (const caption of all) {
    if (cues.at(-1)?.[0]?.cue === caption.cue) cues.at(-1)?.push(caption);
    else cues.push([caption]);
  }
  const overlaps = cues.map((lines, at) => overlap(cues[at - 1] ?? [], lines));
  // Elsewhere, _No._ after _No._ is said twice.
  const rolls = overlaps.some((count, at) => count > 0 && count < (cues[at]?.length ?? 0));

  const firstOf = new Map<Caption, Caption>();
  const showings = new Map<Caption, Caption[]>();
  for (const [at, lines] of cues.entries()) {
    const before = cues[at - 1] ?? [];
    const count = rolls || lines[0]?.cue.shown === before[0]?.cue.shown ? (overlaps[at] ?? 0) : 0;
    for (const [row, line] of lines.entries()) {
      const first = (row < count && firstOf.get(before.at(row - count) as Caption)) || line;
      firstOf.set(line, first);
      if (first === line) showings.set(line, []);
      showings.get(first)?.push(line);
    }
  }
  const captions = [...showings.keys()];
  const echoing = placedBy(screen, ({ start, end, replacement }) => {
    const line = captions[firstIndex(captions, (caption) => caption.end >= end)];
    if (!line) return undefined;
    const alike = showings.get(line)?.filter(({ text }) => text.length === line.text.length);
    return alike
      ?.map((showing) => showing.start - line.start)
      .map((shift) => ({ start: start + shift, end: end + shift, replacement }));
  });
  return { screen: echoing, captions };
}

/** No screen shows more. */
const MOST_LINES = 8;

/** How many of a cue's first lines were the last ones of the cue before. */
function overlap(before: readonly Caption[], lines: readonly Caption[]): number {
  const [last, next] = [before[0]?.cue, lines[0]?.cue];
  if (!last || !next || next.shown - last.hidden > LONGEST_BLINK) return 0;
  const isSame = (line: Caption, other: Caption | undefined) =>
    line.text.normalize("NFKC") === other?.text.normalize("NFKC") && line.speaker === other.speaker;
  let count = Math.min(before.length, lines.length, MOST_LINES);
  while (count > 0 && !lines.slice(0, count).every((line, row) => isSame(line, before.at(row - count)))) count--;
  return count;
}
