// A translator's own file, given back with a note on each cue or segment.
import { applySplices, inTextOrder } from "../../core/edits.js";
import { ProdropError } from "../../core/errors.js";
import { groupBy } from "../../core/group-by.js";
import type { ResolvedText } from "../../core/resolved.js";
import { declaringUtf8 } from "../../read/formats.js";
import type { Prose } from "../../read/prose/prose.js";
import { shorten } from "../referent-names.js";
import { percent } from "../terminal/explanations.js";
import { oneLine } from "../terminal/text.js";
import { type Hint, hintsOf } from "./hints.js";

/** The source, with nothing changed but prodrop's own notes. */
export function withNotes(resolved: ResolvedText, prose: Prose): string {
  const { source, segments = [], placeNotes } = prose;
  if (!placeNotes) {
    throw new ProdropError("invalid-input", "Notes are written into subtitles and XLIFF only. For other text use csv.");
  }
  const hints = groupBy(hintsOf(resolved, prose), ({ segment }) => segment);
  const notes = segments.map((segment) => noteOf(hints.get(segment) ?? []));
  return declaringUtf8(applySplices(source, placeNotes(notes).sort(inTextOrder)));
}

/** `gitti → Elif (she, 98%); telefonunu (whose) → Elif (her, 95%)`, or nothing if the words themselves tell all. */
function noteOf(hints: readonly Hint[]): string {
  const entries = hints.flatMap(({ link: { pronoun, confidence }, word, who, english }) => {
    if (who === undefined && (english === undefined || pronoun.person !== 3)) return [];
    const asides = [who && english, who && confidence !== null && percent(confidence)].filter(Boolean);
    return `${word} → ${who ? shorten(who) : english}${asides.length > 0 ? ` (${asides.join(", ")})` : ""}`;
  });
  return oneLine(entries.join("; "));
}
