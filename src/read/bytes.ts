// A file's bytes as text.
import { ProdropError } from "../core/errors.js";
import { checkInputBytes } from "../core/limits.js";
import { PARSERS } from "./parsers.js";

export interface Decoding {
  /** A WHATWG label. A byte-order mark overrides it, as in a browser. */
  readonly encoding?: string | undefined;
  /** For offsets that must index the file exactly as it is. */
  readonly keepsByteOrderMark?: boolean | undefined;
}

/** Text, in some encoding other than the one that was tried. */
export class WrongEncoding extends ProdropError {
  constructor(where: string, problem: string) {
    const examples = "windows-1252 (Spanish), windows-1254 (Turkish) or utf-16le";
    super("invalid-input", `${where}: ${problem} Name its encoding with --encoding, such as ${examples}.`);
  }
}

const MARKS: Readonly<Record<string, string>> = { "255,254": "utf-16le", "254,255": "utf-16be", "239,187": "utf-8" };

/** The encoding of a file that starts with these bytes. */
export const encodingOf = ([first, second]: Uint8Array, otherwise = "utf-8"): string =>
  MARKS[`${first},${second}`] ?? otherwise;

/** `where` names the bytes in errors. */
export function decode(bytes: Uint8Array, where: string, { encoding, keepsByteOrderMark }: Decoding = {}): string {
  checkInputBytes(bytes.length, where);
  const decoder = new TextDecoder(encodingOf(bytes, encoding), { fatal: true, ignoreBOM: keepsByteOrderMark });
  let text: string;
  try {
    // Unless it streams, Node 20 reads windows-1252 as Latin-1 and loses its quotes and dashes.
    text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    throw new WrongEncoding(where, `This is not valid ${decoder.encoding}.`);
  }
  if (!text.includes("\0")) return text;
  throw new WrongEncoding(where, `This holds zero bytes, which ${decoder.encoding} text does not.`);
}

const SAVE_AS_TEXT = "Save it as .docx or as plain text.";
const SAVE_AS_CSV = "Save it as CSV.";
const KINDS: Readonly<Record<string, readonly [what: string, remedy: string]>> = {
  pdf: ["a PDF file", "Take its text out first, as with pdftotext."],
  rtf: ["an RTF document", SAVE_AS_TEXT],
  odt: ["an OpenDocument text", SAVE_AS_TEXT],
  epub: ["an EPUB book", "Unzip it, and give its HTML files."],
  cfb: ["an old or encrypted Office file, such as .doc or .xls", SAVE_AS_TEXT],
  docx: ["a Word document", "Use --from docx."],
  xlsx: ["an Excel workbook", SAVE_AS_CSV],
  ods: ["an OpenDocument spreadsheet", SAVE_AS_CSV],
  parquet: ["a Parquet table", "Export it as JSON Lines."],
  gz: ["compressed with gzip", "Unpack it first, as with zcat."],
  zip: ["a ZIP archive", "Unpack it first."],
};

/** The type of a file that is no text. Text may start like one by chance (_BMW…_), but has no zero bytes. */
async function binaryType(bytes: Uint8Array, encoding?: string): Promise<{ ext: string; mime: string } | undefined> {
  const start = bytes.subarray(0, 4096);
  const mayBeBinary = start.includes(0) || /^(?:%PDF-|\{\\rtf)/.test(String.fromCharCode(...start.subarray(0, 5)));
  if (!mayBeBinary || encodingOf(bytes, encoding).startsWith("utf-16")) return undefined;
  const { fileTypeFromBuffer } = await PARSERS.fileType();
  const type = await fileTypeFromBuffer(bytes).catch(() => undefined);
  return type && !/^text\/|\/xml$/.test(type.mime) ? type : undefined;
}

function notText({ ext, mime }: { ext: string; mime: string }, where: string): ProdropError {
  const [what, remedy] = KINDS[ext] ?? [`a binary file (${mime})`, "Give a file of text."];
  return new ProdropError("invalid-input", `${where}: This is ${what}, not text. ${remedy}`);
}

/** Says what a file is, by its first bytes, if it is no text. */
export async function refuseBinary(start: Uint8Array, where: string, encoding?: string): Promise<void> {
  const type = await binaryType(start, encoding);
  if (type) throw notText(type, where);
}

/** A file's text, with what only its bytes tell. */
export interface OpenedFile {
  readonly text: string;
  readonly from?: "docx";
  readonly title?: string | undefined;
}

/** The text of a text file or a Word document. Any other file is refused by its kind. */
export async function openFile(bytes: Uint8Array, where: string, decoding: Decoding = {}): Promise<OpenedFile> {
  checkInputBytes(bytes.length, where);
  const type = await binaryType(bytes, decoding.encoding);
  if (type?.ext === "docx") return { ...(await PARSERS.docx()).readDocx(bytes, where), from: "docx" };
  if (type) throw notText(type, where);
  return { text: decode(bytes, where, decoding) };
}
