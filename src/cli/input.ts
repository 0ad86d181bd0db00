import { createReadStream } from "node:fs";
import { LIMITS } from "../core/limits.js";
import { decode, refuseBinary } from "../read/bytes.js";
import { cannot, warn } from "./report.js";

/** The file name that stands for standard input. */
export const STDIN = "-";

/** Fewer than any record has, so that a pipe's first record is answered before its second comes. */
const PEEKED_BYTES = 8;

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

/** A file's first bytes, which tell its encoding and its kind, and then all of them. */
export async function peek(file: string): Promise<{ start: Buffer; chunks: AsyncGenerator<Buffer> }> {
  const rest = readChunks(file);
  let start = Buffer.alloc(0);
  while (start.length < PEEKED_BYTES) {
    const { done, value } = await rest.next();
    if (done) break;
    start = Buffer.concat([start, value]);
  }
  async function* all() {
    yield start;
    yield* rest;
  }
  return { start, chunks: all() };
}

export const readBytes = (file: string): Promise<Buffer> => gather(readChunks(file));

/** Reading stops just past the limit, which `decode` then reports. */
export async function gather(file: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LIMITS.inputBytes) break;
  }
  return Buffer.concat(chunks);
}

/** A file's lines with their ends, still as bytes, so that a line that cannot be decoded spoils no other. */
export async function* splitAtLineFeeds(file: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<Buffer> {
  const lineFeed = Buffer.from({ "utf-16le": [10, 0], "utf-16be": [0, 10] }[encoding] ?? [10]);
  let parts: Buffer[] = [];
  let size = 0;
  const keep = (bytes: Buffer) => {
    if (size <= LIMITS.inputBytes) parts.push(bytes);
    size += bytes.length;
  };
  let halfUnit: Buffer = Buffer.alloc(0);
  for await (const read of file) {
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

/** A whole file as text, without its byte-order mark; `-` is standard input. */
export async function readText(file: string, encoding?: string): Promise<string> {
  const bytes = await readBytes(file);
  await refuseBinary(bytes, nameOf(file), encoding);
  return decode(bytes, nameOf(file), { encoding });
}
