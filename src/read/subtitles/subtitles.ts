import { escapeText } from "entities";
import { asProse, type Prose, spelledBy } from "../prose/prose.js";
import { readEvents } from "./ass.js";
import { readCues } from "./cues.js";
import { type SubtitleFormat, subtitleNotes } from "./notes.js";
import { withoutRepeats } from "./repeats.js";
import { readScreen } from "./screen.js";
import { readSpeech } from "./speech.js";

/** The speech of a subtitle file. `file` names it in errors. */
export function readSubtitles(source: string, format: SubtitleFormat, file: string): Prose {
  const cues = format === "ass" ? readEvents(source, file) : readCues(source, format, file);
  // Only WebVTT asks for _H&M_ to be written `H&amp;M`.
  const shown = readScreen(format === "vtt" ? spelledBy(source, escapeText) : asProse(source), cues);
  const { screen, captions } = withoutRepeats(shown.screen, shown.captions);
  return {
    ...readSpeech(screen, captions),
    segments: cues,
    placeNotes: (notes) => subtitleNotes(source, format, cues, notes),
  };
}
