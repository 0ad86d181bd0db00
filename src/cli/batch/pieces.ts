import { access, constants, stat } from "node:fs/promises";
import { ProdropError } from "../../core/errors.js";
import { decode, encodingOf, refuseBinary } from "../../read/bytes.js";
import { isRecordFormat } from "../../read/formats.js";
import { isJsonLines, readRows } from "../../read/records/records.js";
import { gather, nameOf, peek, readBytes, STDIN, splitAtLineFeeds } from "../input.js";
import { type InputFormatName, inputFormatName } from "../input-formats.js";
import { cannot } from "../report.js";
import type { Piece } from "./task.js";

export interface InputFlags {
  readonly from?: InputFormatName;
  readonly encoding: string;
  readonly textField?: string;
}

/** The input, a piece at a time. */
export async function* readPieces(files: readonly string[], flags: InputFlags): AsyncGenerator<Piece> {
  let index = 0;
  for (const file of files) for await (const piece of piecesOf(file, flags)) yield { ...piece, index: index++ };
}

/** A whole file, or each of its records as a line of JSON Lines. */
async function* piecesOf(
  path: string,
  { from, textField, ...flags }: InputFlags,
): AsyncGenerator<Omit<Piece, "index">> {
  const [file, format] = [nameOf(path), inputFormatName(path, from)];
  if (!isRecordFormat(format)) {
    return yield { file, line: 1, format, encoding: flags.encoding, bytes: await readBytes(path) };
  }
  const { start, chunks } = await peek(path);
  const encoding = encodingOf(start, flags.encoding);
  const streams = format === "jsonl" || (format === "json" && isJsonLines(new TextDecoder(encoding).decode(start)));
  try {
    await refuseBinary(start, file, encoding);
    if (!streams) {
      const rows = await readRows(decode(await gather(chunks), file, { encoding }), format, { file, textField });
      for (const { line, value } of rows) {
        yield { file, line, format: "jsonl", encoding: "utf-8", bytes: Buffer.from(JSON.stringify(value)) };
      }
      return;
    }
  } catch (error) {
    if (!(error instanceof ProdropError)) throw error;
    await chunks.return(undefined);
    return yield { file, line: 1, format, encoding, bytes: start, fault: error.message };
  }
  let line = 1;
  for await (const bytes of splitAtLineFeeds(chunks, encoding)) {
    yield { file, line: line++, format: "jsonl", encoding, bytes };
  }
}

/**
 * Checks every file before any work starts, so that a mistyped name does not end a long run.
 * Returns their size in bytes, if none of them is a pipe.
 */
export async function surveyFiles(files: readonly string[]): Promise<number | undefined> {
  if (files.indexOf(STDIN) !== files.lastIndexOf(STDIN)) {
    throw new ProdropError("invalid-option", "Standard input can be read only once. Give - once.");
  }
  let size = files.includes(STDIN) ? Number.NaN : 0;
  for (const file of files.filter((file) => file !== STDIN)) {
    const stats = await access(file, constants.R_OK)
      .then(() => stat(file))
      .catch((error) => Promise.reject(cannot(`read ${file}`, error)));
    if (stats.isDirectory()) {
      throw new ProdropError("invalid-input", `Cannot read ${file}: it is a folder. Name the files in it.`);
    }
    size += stats.isFile() ? stats.size : Number.NaN;
  }
  return Number.isNaN(size) ? undefined : size;
}
