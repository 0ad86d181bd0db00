import { brokenLine, linesOf } from "../lines.js";
import { type Cue, seconds } from "./cues.js";

const USUAL_FIELDS = "layer start end style name marginl marginr marginv effect text".split(" ");

/** Finds the `Dialogue` events of an ASS or SSA file. `file` names it in errors. */
export function readEvents(source: string, file: string): Cue[] {
  const cues: Cue[] = [];
  let fields = USUAL_FIELDS;
  let section: string | undefined;
  for (const [at, { text, start: opening, end }] of linesOf(source).entries()) {
    const fault = (problem: string) => brokenLine({ file, line: at + 1 }, problem);
    const line = text.trim();
    section = /^\[(.+)\]$/.exec(line)?.[1]?.toLowerCase() ?? section;
    if (section === undefined && /^[^;]/.test(line)) {
      throw fault("This is no ASS or SSA file, which starts with [Script Info]. For plain text use --from text.");
    }
    const [, kind, rest = ""] = /^\s*(Format|Dialogue):(.*)/is.exec(text) ?? [];
    if (section !== "events" || !kind) continue;
    const values = rest.split(",");
    if (kind.toLowerCase() === "format") {
      fields = values.map((name) => name.trim().toLowerCase());
      continue;
    }
    const value = (name: string) => values[fields.indexOf(name)]?.trim();
    const [shown, hidden] = [seconds(value("start")), seconds(value("end"))];
    if (values.length < fields.length || Number.isNaN(shown + hidden)) {
      throw fault(`Cannot read this event. It must have these fields: ${fields.join(", ")}.`);
    }
    // The text is the last field, and may hold commas.
    const start = end - values.slice(fields.length - 1).join(",").length;
    const speaker = value("name") || value("actor") || undefined;
    cues.push({ id: `${cues.length + 1}`, opening, start, end, shown, hidden, speaker });
  }
  return cues;
}
