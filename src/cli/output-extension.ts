import { extname } from "node:path";
import { ProdropError } from "../core/errors.js";
import { isRecordFormat } from "../read/formats.js";
import { INPUT_FORMAT_NAMES, type InputFormatName, inputFormat, inputFormatName } from "./input-formats.js";
import { OUTPUT_FORMAT_NAMES, outputFormat } from "./output-formats.js";

/** These promise no format, so anything may be written under them. */
const PLAIN = ["", ".txt", ".text", ".out", ".log", ".tmp"];

const KNOWN = [
  ...INPUT_FORMAT_NAMES.flatMap((name) => inputFormat(name).extensions),
  ...OUTPUT_FORMAT_NAMES.flatMap((name) => outputFormat(name).extensions),
  ...[
    ".csv",
    ".tsv",
    ".xml",
    ".pdf",
    ".doc",
    ".docx",
    ".odt",
    ".rtf",
    ".epub",
    ".xlsx",
    ".parquet",
    ".png",
    ".gz",
    ".zip",
  ],
];

export const extensionOf = (file: string | undefined): string => extname(file ?? "").toLowerCase();

interface Writing {
  /** The extensions that suit what the command would write. */
  readonly extensions: readonly string[];
  /** Whether the format is settled without the file's name, so that an unheard-of extension leaves no doubt. */
  readonly settled: boolean;
}

/** Refuses a file name that promises a format which the file would not have. */
export function checkExtension(output: string | undefined, { extensions, settled }: Writing, flag = "--output"): void {
  const extension = extensionOf(output);
  if (PLAIN.includes(extension) || extensions.includes(extension)) return;
  const known = KNOWN.includes(extension);
  if (settled && !known) return;
  const valid = [...new Set([...extensions, ".txt"])].join(", ");
  const remedy = `End the name in one of: ${valid}${known ? "" : "; or give --format"}.`;
  throw new ProdropError("invalid-option", `${flag} ${output}: This run cannot write ${extension}. ${remedy}`);
}

/** The extensions that suit the new text of all these files. Records and CoNLL-U give only their plain text. */
export function textExtensions(files: readonly string[], from: InputFormatName | undefined): string[] {
  const [first = [], ...others] = files.map((file) => {
    const name = inputFormatName(file, from);
    if (isRecordFormat(name) || name === "conllu") return [];
    return [...inputFormat(name).extensions, extensionOf(file)].filter(Boolean);
  });
  return first.filter((extension) => others.every((own) => own.includes(extension)));
}
