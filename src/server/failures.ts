import type { ServerResponse } from "node:http";
import { type ErrorCode, ProdropError } from "../core/errors.js";
import { sendJson } from "./route.js";

/** An answer other than 200. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: ErrorCode | "forbidden-host" | "not-found" | "busy" | "internal",
    message: string,
  ) {
    super(message);
  }
}

const STATUSES: Readonly<Record<ErrorCode, number>> = {
  "invalid-input": 400,
  "invalid-option": 400,
  "limit-exceeded": 413,
  "unsupported-language": 422,
  "invalid-model": 500,
  "runtime-unavailable": 500,
};

/** Answers any error as JSON. A bug's details go to `onBug`, not to the caller. */
export function sendFailure(response: ServerResponse, error: unknown, onBug: (error: unknown) => void): void {
  const { status, code, message } = asRefusal(error);
  if (code === "internal") onBug(error);
  if (response.headersSent) return void response.destroy();
  if (code === "busy") response.setHeader("retry-after", 1);
  sendJson(response, JSON.stringify({ error: { code, message } }), status);
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof ProdropError) return new Refusal(STATUSES[error.code], error.code, error.message);
  return new Refusal(500, "internal", "Internal error. The server's standard error has the cause.");
}
