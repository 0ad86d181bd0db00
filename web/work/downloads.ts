import type { Known } from "../../src/core/known.js";
import { FORMATS } from "../../src/read/formats.js";
import { proseDocument, type Reading, rewriteSource, type Source, sourceDocument } from "../../src/reading.js";
import { writeConllu } from "../../src/write/conllu/write.js";
import { HTML_FRAME, writeHtml } from "../../src/write/html/html.js";
import { toLabelled } from "../../src/write/labelled.js";
import type { DocumentOptions } from "../../src/write/to-document.js";
import { withNotes } from "../../src/write/translate/notes.js";
import { TABLE_HEADER, tableRows } from "../../src/write/translate/table.js";
import type { Download, DownloadName, DownloadRequest, ShownMode } from "../messages.js";
import { movePlaces } from "./facts.js";

/** A reading with all that it came from. */
export interface Result {
  readonly source: Source & DocumentOptions;
  readonly reading: Reading;
  readonly known: Known;
}

interface Naming {
  /** The opened file's name without its extension, and the extension of the text's format. */
  readonly stem: string;
  readonly extension: string;
  readonly mode: ShownMode;
}

const json = (value: unknown, indent?: number) => `${JSON.stringify(value, null, indent)}\n`;

const WRITERS: Readonly<Record<DownloadName, (result: Result, naming: Naming) => [suffix: string, content: string]>> = {
  known: ({ known }) => [".known.json", json({ formatVersion: 1, ...known }, 2)],
  labelled: (result, { stem }) => [".labelled.jsonl", json(labelled(result, stem))],
  rewritten: ({ reading }, { mode, extension }) => [`.${mode}${extension}`, rewriteSource(reading, { mode }).text],
  notes: ({ reading }, { extension }) => [`.notes${extension}`, withNotes(reading.resolved, reading.prose)],
  csv: ({ reading, source }) => [".pronouns.csv", TABLE_HEADER + tableRows(reading.resolved, reading.prose, source.id)],
  html: ({ reading, source }) => [
    ".prodrop.html",
    HTML_FRAME.before + writeHtml(proseDocument(reading, source)) + HTML_FRAME.after,
  ],
  json: ({ reading, source }) => [".prodrop.json", json(sourceDocument(reading, source))],
  conllu: ({ reading }) => [".conllu", writeConllu(reading.resolved)],
};

/** Labels have no place for names, or for which links were checked. So the record has the facts too, for its own text. */
function labelled({ reading: { resolved, prose }, source, known }: Result, stem: string) {
  const inProse = movePlaces(known, (place) => {
    const { start, end } = prose.map.fromSource(place);
    return { ...place, start, end, text: prose.text.slice(start, end) };
  });
  return { ...toLabelled(resolved, String(source.id ?? stem)), title: prose.title, known: inProse };
}

export function downloadsOf({ reading }: Result): DownloadName[] {
  return (Object.keys(WRITERS) as DownloadName[]).filter((name) => name !== "notes" || reading.prose.placeNotes);
}

export function writeDownload(result: Result, { question, download, mode }: DownloadRequest): Download {
  const { file = "text" } = question;
  const { extensions } = FORMATS[result.source.from ?? "text"];
  const extension = extensions.find((own) => file.toLowerCase().endsWith(own)) ?? extensions[0] ?? "";
  const stem = file.replace(/(?:\.labelled)?\.\w+$/, "");
  const [suffix, content] = WRITERS[download](result, { stem, extension, mode });
  return { name: stem + suffix, content };
}
