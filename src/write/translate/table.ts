// The pronouns as CSV, for a spreadsheet.
import type { Document } from "../../core/document.js";
import type { ResolvedText } from "../../core/resolved.js";
import type { Prose } from "../../read/prose/prose.js";
import { percent } from "../terminal/explanations.js";
import { oneLine } from "../terminal/text.js";
import { hintsOf } from "./hints.js";

const COLUMNS = ["document", "segment", "time", "speaker", "word", "kind", "who", "english", "confidence", "sentence"];

/** Excel takes a file for UTF-8 only if it starts with a byte-order mark. */
export const TABLE_HEADER = `\uFEFF${COLUMNS.join(",")}\r\n`;

const FORMULA = /^[=+\-@＝＋－＠]/;
/** What a spreadsheet would turn into a date or another number: _1-2_, _1.10_, _007_, _1e5_. */
const NUMERAL = /^(?![1-9]\d{0,10}$|0$)[\d\s.,:/%()-]*\d(?:[\d\s.,:/%()-]*|e[+-]?\d+)$/i;

/** A cell that a spreadsheet shows as the text that it is. It is quoted too, as some part cells at a semicolon. */
function textCell(written = ""): string {
  const text = oneLine(written).trim();
  const isTakenForOther = FORMULA.test(text) || (text.length < 40 && NUMERAL.test(text));
  return text && `"${isTakenForOther ? "'" : ""}${text.replaceAll('"', '""')}"`;
}

function clock(seconds: number): string {
  const hours = String(Math.floor(seconds / 3600)).padStart(2, "0");
  return hours + new Date(Math.round((seconds % 3600) * 1000)).toISOString().slice(13, 23);
}

/** A row for each pronoun, to follow `TABLE_HEADER`. */
export function tableRows(resolved: ResolvedText, prose: Prose, id: Document["id"] = null): string {
  const rows = hintsOf(resolved, prose).map(({ link: { pronoun, confidence }, segment, ...hint }) => {
    const { kind, role, sentence } = pronoun;
    const times = [segment?.shown, segment?.hidden].filter((time) => time !== undefined);
    return [
      textCell(String(id ?? "")),
      textCell(segment?.id ?? String(sentence.index + 1)),
      // A time alone would be shown without its hours, and a decimal point is a comma in Spanish and Turkish.
      times.map(clock).join(" --> "),
      textCell(hint.speaker),
      textCell(hint.word),
      kind === "zero" ? `dropped ${role}` : kind,
      textCell(hint.who),
      hint.english ?? "unknown",
      confidence === null ? "" : percent(confidence),
      textCell(resolved.text.slice(sentence.start, sentence.end)),
    ];
  });
  return rows.map((cells) => `${cells.join(",")}\r\n`).join("");
}
