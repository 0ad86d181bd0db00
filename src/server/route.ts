import type { IncomingMessage, ServerResponse } from "node:http";

/** `signal` is aborted when the caller hangs up. What it throws is answered as JSON. */
export type Route = (request: IncomingMessage, response: ServerResponse, signal: AbortSignal) => Promise<void>;

/** By method and path: `GET /health`. */
export type Routes = Map<string, Route>;

export function sendJson(response: ServerResponse, json: string, status = 200): void {
  const headers = { "content-type": "application/json; charset=utf-8", "content-length": Buffer.byteLength(json) };
  response.writeHead(status, headers).end(json);
}
