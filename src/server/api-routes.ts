import type { FastifyInstance } from "fastify";
import { ProdropError } from "../core/errors.js";
import { invalidBody } from "./failures.js";
import { RESOLVE_BODY, REWRITE_BODY } from "./requests.js";
import { DOCUMENT, FAILURES, HEALTH, REWRITTEN } from "./responses.js";
import type { WorkQueue } from "./work-queue.js";

const POSTS = [
  { operation: "resolve", summary: "Say who each pronoun refers to", body: RESOLVE_BODY, answer: DOCUMENT },
  { operation: "rewrite", summary: "Put names where the text leaves them out", body: REWRITE_BODY, answer: REWRITTEN },
] as const;

export async function apiRoutes(app: FastifyInstance, { work, version }: { work: WorkQueue; version: string }) {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("application/json", { parseAs: "buffer" }, async (_: unknown, bytes: Buffer) => {
    try {
      return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    } catch (error) {
      throw new ProdropError("invalid-input", `The body must be JSON in UTF-8. ${(error as Error).message}.`);
    }
  });

  for (const { operation, summary, body, answer } of POSTS) {
    const schema = { operationId: operation, summary, body, response: { 200: answer, ...FAILURES } };
    const schemaErrorFormatter = invalidBody(Object.keys(body.properties));
    app.post(`/${operation}`, { schema, schemaErrorFormatter }, async (request, reply) => {
      const caller = new AbortController();
      reply.raw.once("close", () => reply.raw.writableEnded || caller.abort());
      try {
        const json = await work.run(operation, request.body, caller.signal);
        return reply.type("application/json").send(json);
      } catch (error) {
        if (!caller.signal.aborted) throw error;
        return reply.hijack();
      }
    });
  }

  const health = { operationId: "health", summary: "See that the server is up", response: { 200: HEALTH } };
  app.get("/health", { schema: health }, () => ({ status: "ok", version, ...work.load }));
  app.get("/openapi.json", { schema: { hide: true } }, () => app.swagger());
}
