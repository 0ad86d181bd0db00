// The formats that hold a document, or several as records, and how each is told.
import { ProdropError } from "../core/errors.js";

export interface Format {
  readonly title: string;
  readonly extensions: readonly string[];
  /** How a text in this format starts, where that leaves no doubt. */
  readonly signature?: RegExp;
}

export const PROSE_FORMATS = {
  text: { title: "Plain text", extensions: [".txt"] },
  markdown: { title: "Markdown", extensions: [".md", ".markdown"] },
  html: {
    title: "HTML",
    extensions: [".html", ".htm", ".xhtml"],
    // A fragment must end in a tag too, since Markdown may start with one.
    signature:
      /^(?:<\?xml[^>]*>\s*|<!--[^>]*-->\s*){0,9}<(?:!doctype html|(?:html|head|body)[\s>]|(?:p|div|h[1-6]|article|section|main|table|ul|ol)[\s>](?!.*```).*>$)/is,
  },
  srt: { title: "SRT", extensions: [".srt"], signature: /^(?:\d+\s+)?\d+:\d\d:\d\d[,.]\d+ *--> *\d/ },
  vtt: { title: "WebVTT", extensions: [".vtt"], signature: /^WEBVTT(?!\S)/ },
  ass: { title: "ASS or SSA", extensions: [".ass", ".ssa"], signature: /^\[Script Info\]/i },
  xliff: {
    title: "XLIFF",
    extensions: [".xlf", ".xliff", ".sdlxliff", ".mqxliff", ".mxliff"],
    signature: /^(?:<[?!][^>]*>\s*){0,9}<(?:[\w.-]+:)?xliff[\s>]/,
  },
  docx: { title: "Word", extensions: [".docx"], signature: /^PK\p{Cc}{2}.*\0/su },
} satisfies Record<string, Format>;

/** A header of bare names, one of them `text`, or else with two rows like it below. */
function tableSignature(delimiter: string): RegExp {
  const [name, cell] = [String.raw`"?[\p{L}_][\p{L}\d_.-]{0,40}"?`, String.raw`[^\r\n${delimiter}]{0,40}`];
  const named = `(?:${cell}[${delimiter}]){1,99}"?text"?(?:[${delimiter}]${cell}){0,99}|"?text"?(?:[${delimiter}]${cell}){1,99}`;
  const rows = String.raw`${name}(?:[${delimiter}]${name}){1,99}(?:[\r\n]+[^\r\n${delimiter}]*[${delimiter}](?! ).*){2}`;
  return new RegExp(String.raw`^(?:sep=[${delimiter}]\s|(?:${named})[\r\n]|${rows})`, "iu");
}

export const RECORD_FORMATS = {
  jsonl: { title: "JSON Lines", extensions: [".jsonl", ".ndjson"], signature: /^\{ *"[^"\r\n]*" *:.*\} *(?:[\r\n]|$)/ },
  json: { title: "JSON", extensions: [".json"], signature: /^(?:\[\s*)?\{\s*"[^"\r\n]*"\s*:|^\[\s*"[^"]*"\s*,\s*"/ },
  csv: { title: "CSV", extensions: [".csv"], signature: tableSignature(",;") },
  tsv: { title: "TSV", extensions: [".tsv"], signature: tableSignature("\\t") },
} satisfies Record<string, Format>;

export type ProseFormatName = keyof typeof PROSE_FORMATS;
export type RecordFormatName = keyof typeof RECORD_FORMATS;
export type FormatName = ProseFormatName | RecordFormatName;

export const PROSE_FORMAT_NAMES = Object.keys(PROSE_FORMATS) as ProseFormatName[];
export const RECORD_FORMAT_NAMES = Object.keys(RECORD_FORMATS) as RecordFormatName[];
export const FORMATS: Readonly<Record<FormatName, Format>> = { ...PROSE_FORMATS, ...RECORD_FORMATS };
export const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];

export const isRecordFormat = (name: string): name is RecordFormatName => Object.hasOwn(RECORD_FORMATS, name);

/** The format that a file's extension promises. `.txt` promises none. */
export function formatOfName(file: string): FormatName | undefined {
  const hasExtension = (extension: string) => file.toLowerCase().endsWith(extension);
  return FORMAT_NAMES.find((name) => name !== "text" && FORMATS[name].extensions.some(hasExtension));
}

/** The format that a text's start shows, or else plain text. */
export function formatOfText(source: string): FormatName {
  const text = source.trim();
  return FORMAT_NAMES.find((name) => FORMATS[name].signature?.test(text)) ?? "text";
}

export function checkRewritable(from: FormatName | undefined): void {
  if (from !== "docx") return;
  throw new ProdropError("invalid-input", "A Word document can be resolved, but not rewritten. Save it as plain text.");
}

/** Output is UTF-8, so an XML declaration must not go on naming the encoding that the file came in. */
export const declaringUtf8 = (text: string): string =>
  text.replace(/^(\uFEFF?<\?xml [^>]*encoding *= *["'])(?!utf-8["'])[^"']*/i, "$1UTF-8");
