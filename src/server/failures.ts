import type { FastifyError, FastifyReply, FastifyRequest, FastifySchemaValidationError } from "fastify";
import { type ErrorCode, ProdropError } from "../core/errors.js";

/** The server cannot take the request now, but may soon. */
export class BusyError extends Error {}

type FailureCode = ErrorCode | "busy" | "not-found" | "internal";

const STATUSES: Readonly<Record<ErrorCode, number>> = {
  "invalid-input": 400,
  "invalid-option": 400,
  "limit-exceeded": 413,
  "unsupported-language": 422,
  "invalid-model": 500,
};

export function refuse(reply: FastifyReply, status: number, code: FailureCode, message: string): FastifyReply {
  return reply.code(status).type("application/json").send({ error: { code, message } });
}

/** Answers any error as JSON. A bug's details go to `onBug`, not to the caller. */
export function errorHandler(maxBytes: number, onBug: (error: Error) => void) {
  return (error: FastifyError, _: FastifyRequest, reply: FastifyReply) => {
    if (error instanceof ProdropError) return refuse(reply, STATUSES[error.code], error.code, error.message);
    if (error instanceof BusyError) return refuse(reply.header("retry-after", 1), 503, "busy", error.message);
    const { statusCode = 500, message } = error;
    if (statusCode === 413) {
      const problem = `The body has more than ${maxBytes} bytes. Split the text, or raise the server's --max-bytes.`;
      return refuse(reply, 413, "limit-exceeded", problem);
    }
    if (statusCode === 415)
      return refuse(reply, 415, "invalid-input", "Send the body as Content-Type: application/json.");
    if (statusCode < 500) return refuse(reply, statusCode, "invalid-input", message);
    onBug(error);
    return refuse(reply, 500, "internal", "Internal error. The server's standard error has the cause.");
  };
}

/** Says what is wrong with a body, and answers an unknown field or value with the valid ones. */
export function invalidBody(fields: readonly string[]) {
  return ([first]: FastifySchemaValidationError[]): Error => {
    const { keyword, instancePath, params, message } = first as FastifySchemaValidationError;
    const field = instancePath.slice(1);
    if (keyword === "additionalProperties") {
      const unknown = JSON.stringify(params.additionalProperty);
      return new ProdropError("invalid-option", `Unknown field ${unknown}. Use any of: ${fields.join(", ")}.`);
    }
    const valid = keyword === "enum" ? `: ${(params.allowedValues as string[]).join(", ")}` : "";
    const code = field === "" || field === "text" ? "invalid-input" : "invalid-option";
    return new ProdropError(code, `${field ? `"${field}"` : "The body"} ${message}${valid}.`);
  };
}
