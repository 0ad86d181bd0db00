import { extname } from "node:path";
import type { Document } from "../core/document.js";
import { ProdropError } from "../core/errors.js";
import type { Reading } from "../reading.js";

/** One document, ready to be written. */
export interface Result {
  readonly document: Document;
  /** Its words, trees and source; missing for input that bypasses the pipeline. */
  readonly reading?: Reading;
  /** Unique in the run, for ids that must not repeat in one file: `0`, `1`, `1_1`… */
  readonly key: string;
}

export interface Style {
  readonly colour: boolean;
  /** Whether the run has several documents, which need their ids shown. */
  readonly several: boolean;
  readonly offsets: Document["offsets"];
}

export interface OutputFormat {
  /** The extensions of `--output` that choose it. */
  readonly extensions: readonly string[];
  /** Whether it shows explanations, and so asks for them even without `--explain`. */
  readonly explains?: boolean;
  /** What stands once before and after the documents. */
  frame?(): Promise<{ readonly before: string; readonly after: string }>;
  write(result: Result, style: Style): Promise<string>;
}

function needed(reading: Reading | undefined, format: string): Reading {
  if (reading) return reading;
  throw new ProdropError("invalid-option", `This input has no words to write as ${format}. Use json.`);
}

/** The values of `--format`. Each imports its writer when it is first used. */
export const OUTPUT_FORMATS = {
  text: {
    extensions: [".txt"],
    async write({ document }, style) {
      const { writeTerminal } = await import("../write/terminal/terminal.js");
      return writeTerminal(document, style);
    },
  },
  json: {
    extensions: [".json", ".jsonl", ".ndjson"],
    async write({ document }, { offsets }) {
      const { toCodepoints } = await import("../write/codepoints.js");
      return `${JSON.stringify(offsets === "codepoints" ? toCodepoints(document) : document)}\n`;
    },
  },
  conllu: {
    extensions: [".conllu", ".conll"],
    async write({ document, reading, key }, { several }) {
      const { resolved } = needed(reading, "CoNLL-U");
      const { writeConllu } = await import("../write/conllu/write.js");
      return writeConllu(resolved, { id: document.id, key, several });
    },
  },
  csv: {
    extensions: [".csv"],
    frame: async () => ({ before: (await import("../write/translate/table.js")).TABLE_HEADER, after: "" }),
    async write({ document, reading }) {
      const { resolved, prose } = needed(reading, "CSV");
      const { tableRows } = await import("../write/translate/table.js");
      return tableRows(resolved, prose, document.id);
    },
  },
  notes: {
    // They are the input's own.
    extensions: [],
    async write({ reading }, { several }) {
      if (several) throw new ProdropError("invalid-option", "Notes go into one file of subtitles or XLIFF at a time.");
      const { resolved, prose } = needed(reading, "notes");
      const { withNotes } = await import("../write/translate/notes.js");
      return withNotes(resolved, prose);
    },
  },
  svg: {
    extensions: [".svg"],
    explains: true,
    async write({ document, key }) {
      if (key !== "0") throw new ProdropError("invalid-option", "An SVG file holds one document. Give one at a time.");
      const { toSvg } = await import("../write/svg/svg.js");
      return toSvg(document);
    },
  },
  html: {
    extensions: [".html", ".htm"],
    frame: async () => (await import("../write/html/html.js")).HTML_FRAME,
    async write({ document }) {
      const { writeHtml } = await import("../write/html/html.js");
      return writeHtml(document);
    },
  },
} satisfies Record<string, OutputFormat>;

export type OutputFormatName = keyof typeof OUTPUT_FORMATS;
export const OUTPUT_FORMAT_NAMES = Object.keys(OUTPUT_FORMATS) as OutputFormatName[];

export const outputFormat = (name: OutputFormatName): OutputFormat => OUTPUT_FORMATS[name];

/** `format` if given, else the format of the output file's extension, else readable text. */
export function outputFormatName(file: string | undefined, format?: OutputFormatName): OutputFormatName {
  const extension = extname(file ?? "").toLowerCase();
  return format ?? OUTPUT_FORMAT_NAMES.find((name) => outputFormat(name).extensions.includes(extension)) ?? "text";
}
