import { ProdropError } from "../core/errors.js";

/** A place in an input file; lines count from 1. */
export interface Location {
  readonly file: string;
  readonly line: number;
}

/** The lines of a file, whatever its line ends, without a byte order mark. */
export function splitLines(source: string): string[] {
  return source.replace(/^\uFEFF/, "").split(/\r\n|\r|\n/);
}

export function where({ file, line }: Location): string {
  return `${file}:${line}`;
}

export function brokenLine(location: Location, message: string): ProdropError {
  return new ProdropError("invalid-input", `${where(location)}: ${message}`);
}
