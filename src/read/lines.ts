import { ProdropError } from "../core/errors.js";
import type { Span } from "../core/syntax.js";

/** A place in an input file; lines count from 1. */
export interface Location {
  readonly file: string;
  readonly line: number;
}

/** The lines of a file, whatever its line ends, without a byte order mark. */
export function splitLines(source: string): string[] {
  return source.replace(/^\uFEFF/, "").split(/\r\n|\r|\n/);
}

export interface Line extends Span {
  readonly text: string;
}

/** The same with their places, and with a byte order mark left in. */
export function linesOf(source: string): Line[] {
  return Array.from(source.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g), ({ 1: text = "", index }) => ({
    text,
    start: index,
    end: index + text.length,
  }));
}

/** The line end that a text uses. */
export const lineBreakOf = (source: string): string => /\r\n?|\n/.exec(source)?.[0] ?? "\n";

/** The number of the line that holds this offset. */
export const lineAt = (source: string, offset: number): number => splitLines(source.slice(0, offset)).length;

export function where({ file, line }: Location): string {
  return `${file}:${line}`;
}

export function brokenLine(location: Location, message: string): ProdropError {
  return new ProdropError("invalid-input", `${where(location)}: ${message}`);
}
