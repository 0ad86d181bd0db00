import type { FileHandle } from "node:fs/promises";
import { ProdropError } from "../../core/errors.js";

/** The connection ended before the file did. */
class BrokenOff extends ProdropError {}

/**
 * Fills `file` up to `bytes`, from wherever an earlier run stopped. A connection that breaks is made again, as long as
 * each gets further. Writes name their position, so two runs at once write the same bytes to the same places.
 */
export async function fetchFile(url: URL, file: FileHandle, bytes: number, onProgress: (done: number) => void) {
  const size = async () => (await file.stat()).size;
  for (let from = await size(); from < bytes; from = await size()) {
    await fetchFrom(url, file, from, bytes, onProgress).catch(async (error) => {
      if (!(error instanceof BrokenOff && (await size()) > from)) throw error;
    });
  }
}

async function fetchFrom(url: URL, file: FileHandle, from: number, bytes: number, onProgress: (done: number) => void) {
  const cannotFetch = `Cannot fetch ${url}`;
  const brokenOff = (reason: string, cause?: Error) =>
    new BrokenOff("invalid-model", `${cannotFetch}: ${reason}. Run this again to continue.`, { cause });
  const refusal = (reason: string, cause?: Error) =>
    new ProdropError("invalid-model", `${cannotFetch}: ${reason}. ${OTHER_WAYS}`, { cause });

  // A range counts the bytes that are sent, so they must be the file's own.
  const headers = { range: `bytes=${from}-`, "accept-encoding": "identity" };
  const response = await fetch(url, { headers }).catch((error) => Promise.reject(refusal(reasonOf(error), error)));
  if (!response.ok || !response.body) throw refusal(`the server answered with status ${response.status}`);
  // A server that knows no ranges sends it all.
  let position = response.status === 206 ? from : 0;
  const length = response.headers.get("content-length");
  if (length !== null && position + Number(length) !== bytes) {
    throw refusal(`the server offers ${position + Number(length)} bytes, where the file has ${bytes}`);
  }
  const body = response.body.getReader();
  while (position < bytes) {
    const { value } = await body.read().catch((error) => {
      throw brokenOff(`the download broke off (${reasonOf(error)})`, error);
    });
    if (!value) throw brokenOff("the server sent only a part of it");
    await writeAt(file, value, position);
    position += value.length;
    onProgress(position);
  }
  await body.cancel().catch(() => {});
}

const OTHER_WAYS = "Try again, set HF_ENDPOINT to a mirror, or fetch the file yourself and give it to --from.";

/** `fetch` says only "fetch failed", and keeps the reason in `cause`. */
function reasonOf(error: Error): string {
  const { message, code } = (error.cause ?? error) as NodeJS.ErrnoException;
  return message.trim() || code || error.message;
}

/** Writes all of `bytes`. A full disk takes a part of them without complaint, and refuses only the next. */
export async function writeAt(file: FileHandle, bytes: Uint8Array, position: number): Promise<void> {
  for (let done = 0; done < bytes.length; ) {
    done += (await file.write(bytes, done, bytes.length - done, position + done)).bytesWritten;
  }
}
