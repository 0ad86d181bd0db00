import { ProdropError } from "../core/errors.js";
import { checkDocumentLength } from "../core/limits.js";
import { FORMATS, type FormatName, formatOfText, isRecordFormat, type ProseFormatName } from "./formats.js";
import { PARSERS } from "./parsers.js";
import { readPlain } from "./plain/plain.js";
import { labelledTurns } from "./plain/speakers.js";
import type { Prose } from "./prose/prose.js";

/** `file` names the source in errors. */
type Reader = (source: string, file: string) => Prose | Promise<Prose>;

const subtitles = (format: "srt" | "vtt" | "ass") => async (source: string, file: string) =>
  (await PARSERS.subtitles()).readSubtitles(source, format, file);

const READERS: Readonly<Record<ProseFormatName, Reader>> = {
  text: readPlain,
  markdown: async (source) => (await PARSERS.markdown()).readMarkdown(source),
  html: async (source) => (await PARSERS.html()).readHtml(source),
  srt: subtitles("srt"),
  vtt: subtitles("vtt"),
  ass: subtitles("ass"),
  xliff: async (source, file) => (await PARSERS.xliff()).readXliff(source, file),
  // `openFile` has taken the text out of its bytes.
  docx(source) {
    if (formatOfText(source) !== "docx") return readPlain(source);
    throw new ProdropError("invalid-input", "This is a binary file. Give its bytes, and not a string.");
  },
};

/** The prose of one document. Records are refused, so that one's name cannot land in the next. */
export async function readProse(source: string, from?: FormatName, file = "text"): Promise<Prose> {
  checkDocumentLength(source.length);
  const format = from ?? formatOfText(source);
  if (isRecordFormat(format)) {
    const remedy = `Use --from ${format}, or the library's readRecords. If it is one text, use --from text.`;
    throw new ProdropError("invalid-input", `This is ${FORMATS[format].title}, whose records are documents. ${remedy}`);
  }
  const prose = await READERS[format](source, file);
  return prose.speakers.length > 0 ? prose : { ...prose, speakers: labelledTurns(prose.text) };
}
