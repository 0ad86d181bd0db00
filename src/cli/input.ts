import { createReadStream } from "node:fs";
import { ProdropError } from "../core/errors.js";
import { checkInputBytes, LIMITS } from "../core/limits.js";
import { cannot, warn } from "./report.js";

/** The file name that stands for standard input. */
export const STDIN = "-";

/** A file's name in messages. */
export const nameOf = (file: string): string => (file === STDIN ? "stdin" : file);

async function* readChunks(file: string): AsyncGenerator<Buffer> {
  if (file === STDIN && process.stdin.isTTY) warn("Type a text, and end it with Ctrl-D on a line of its own.");
  try {
    yield* file === STDIN ? process.stdin : createReadStream(file);
  } catch (error) {
    throw cannot(`read ${nameOf(file)}`, error);
  }
}

/** A file's bytes. Reading stops just past the limit, which `decode` then reports. */
export async function readBytes(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of readChunks(file)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LIMITS.inputBytes) break;
  }
  return Buffer.concat(chunks);
}

/** A file's lines with their ends, still as bytes, so that a line that cannot be decoded spoils no other. */
export async function* readLines(file: string, encoding: string): AsyncGenerator<Buffer> {
  const lineFeed = Buffer.from({ "utf-16le": [10, 0], "utf-16be": [0, 10] }[encoding] ?? [10]);
  let parts: Buffer[] = [];
  let size = 0;
  const keep = (bytes: Buffer) => {
    if (size <= LIMITS.inputBytes) parts.push(bytes);
    size += bytes.length;
  };
  let halfUnit: Buffer = Buffer.alloc(0);
  for await (const read of readChunks(file)) {
    const bytes = Buffer.concat([halfUnit, read]);
    const chunk = bytes.subarray(0, bytes.length - (bytes.length % lineFeed.length));
    halfUnit = bytes.subarray(chunk.length);
    let start = 0;
    for (let at = chunk.indexOf(lineFeed); at >= 0; at = chunk.indexOf(lineFeed, at + 1)) {
      if (at % lineFeed.length !== 0) continue;
      keep(chunk.subarray(start, at + lineFeed.length));
      yield Buffer.concat(parts);
      [parts, size, start] = [[], 0, at + lineFeed.length];
    }
    keep(chunk.subarray(start));
  }
  keep(halfUnit);
  if (size > 0) yield Buffer.concat(parts);
}

export interface Decoding {
  readonly encoding?: string;
  /** For offsets that must index the file exactly as it is. */
  readonly keepsByteOrderMark?: boolean;
}

/** `where` names the bytes in errors. */
export function decode(bytes: Uint8Array, where: string, { encoding = "utf-8", keepsByteOrderMark }: Decoding): string {
  checkInputBytes(bytes.length, where);
  const decoder = new TextDecoder(encoding, { fatal: true, ignoreBOM: keepsByteOrderMark });
  const refusal = (problem: string) =>
    new ProdropError(
      "invalid-input",
      `${where}: ${problem} Name its encoding with --encoding, such as windows-1252 (Spanish), windows-1254 (Turkish) or utf-16le.`,
    );
  let text: string;
  try {
    // Unless it streams, Node 20 reads windows-1252 as Latin-1 and loses its quotes and dashes.
    text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    throw refusal(`This is not valid ${encoding}.`);
  }
  if (text.includes("\0")) throw refusal(`This holds zero bytes, which ${encoding} text does not.`);
  return text;
}

/** A whole file as text, without its byte-order mark; `-` is standard input. */
export async function readText(file: string, encoding?: string): Promise<string> {
  return decode(await readBytes(file), nameOf(file), { encoding });
}
