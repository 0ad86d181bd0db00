// The bodies that the server takes: a text and the library's options.
import type { IncomingMessage } from "node:http";
import * as v from "valibot";
import { ProdropError } from "../core/errors.js";
import { check, choice, fields, isRecord, option } from "../core/schema.js";
import { forRewriting, RESOLVE_FIELDS, REWRITE_FIELDS } from "../options.js";
import { parseJson } from "../read/json.js";
import { Refusal } from "./failures.js";

export const OFFSETS = option(
  choice(["utf16", "codepoints"]),
  "What offsets count: UTF-16 units (the default; JavaScript, Java) or code points (Python).",
);

const text = v.string("a string");
const WANTED = 'an object such as {"text": "Llegó tarde."}';
const WITH_TEXT = v.pipe(v.custom<object>(isRecord, WANTED), v.object({ text }, WANTED));

export const RESOLVE_BODY = fields({ text, ...RESOLVE_FIELDS, offsets: OFFSETS });
export const REWRITE_BODY = forRewriting(fields({ text, ...REWRITE_FIELDS, offsets: OFFSETS }));
export type ResolveBody = v.InferOutput<typeof RESOLVE_BODY>;
export type RewriteBody = v.InferOutput<typeof REWRITE_BODY>;

/** The body as `schema` reads it. That is of bounded depth, whatever was sent, and so is safe to hand to a worker. */
export async function readBody(request: IncomingMessage, schema: v.GenericSchema, maxBytes: number): Promise<unknown> {
  // No other site's page can send this type without leave, which the server never gives.
  if (!/^application\/json\s*(;|$)/i.test(request.headers["content-type"] ?? "")) {
    throw new Refusal(415, "invalid-input", "Send the body as Content-Type: application/json.");
  }
  const body = parse(await readBytes(request, maxBytes));
  check(WITH_TEXT, body, { whole: "The body", code: "invalid-input" });
  return check(schema, body);
}

async function readBytes(request: IncomingMessage, maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > maxBytes) {
      const problem = `The body has more than ${maxBytes} bytes. Split the text, or raise the server's --max-bytes.`;
      throw new ProdropError("limit-exceeded", problem);
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function parse(bytes: Buffer): unknown {
  try {
    return parseJson(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw new ProdropError("invalid-input", `The body must be JSON in UTF-8. ${(error as Error).message}.`);
  }
}
