import { access, constants, stat } from "node:fs/promises";
import { ProdropError } from "../../core/errors.js";
import { nameOf, readBytes, readLines, STDIN } from "../input.js";
import { type InputFormatName, inputFormat, inputFormatName } from "../input-formats.js";
import { cannot } from "../report.js";
import type { Piece } from "./task.js";

/** The input, a piece at a time. */
export async function* readPieces(
  files: readonly string[],
  from: InputFormatName | undefined,
  encoding: string,
): AsyncGenerator<Piece> {
  let index = 0;
  for (const file of files) {
    const format = inputFormatName(file, from);
    let line = 1;
    for await (const bytes of inputFormat(format).byLine ? readLines(file, encoding) : [readBytes(file)]) {
      yield { index: index++, file: nameOf(file), line: line++, format, bytes };
    }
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
