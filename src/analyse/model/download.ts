import { ProdropError } from "../../core/errors.js";
import { keep, keptCopy } from "./kept-files.js";

/**
 * Fetches files side by side, or takes them from an earlier visit. `onProgress` gets the share of their bytes that has
 * arrived, from 0 to 1.
 */
export async function download(urls: readonly URL[], onProgress?: (done: number) => void): Promise<Uint8Array[]> {
  const kept = await Promise.all(urls.map(keptCopy));
  const responses = await Promise.all(urls.map((url, index) => kept[index] ?? request(url)));
  const sizes = responses.map(({ headers }) => Number(headers.get("content-length")) || 1);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  let arrived = 0;
  const bodies = responses.map(async ({ body, headers }, index) => {
    const url = urls[index] as URL;
    let left = sizes[index] ?? 0;
    const count = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        // A compressed file unpacks to more than its Content-Length.
        const counted = Math.min(left, chunk.length);
        left -= counted;
        arrived += counted;
        onProgress?.(arrived / total);
        controller.enqueue(chunk);
      },
    });
    const reading = new Response(body?.pipeThrough(count)).arrayBuffer();
    const bytes = await reading.catch((cause) => refuse(url, "the download broke off", cause));
    if (!kept[index]) await keep(url, bytes, headers);
    return new Uint8Array(bytes);
  });
  return Promise.all(bodies);
}

async function request(url: URL): Promise<Response> {
  const response = await fetch(url, { cache: "no-cache" }).catch((cause: Error) => refuse(url, cause.message, cause));
  return response.ok ? response : refuse(url, `status ${response.status}`);
}

function refuse(url: URL, reason: string, cause?: unknown): never {
  const problem = `Cannot fetch ${url} (${reason}). Check the connection, and that the file is served there.`;
  throw new ProdropError("invalid-model", problem, { cause });
}
