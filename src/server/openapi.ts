import { toJsonSchema } from "@valibot/to-json-schema";
import type { GenericSchema } from "valibot";
import { RESOLVE_BODY, REWRITE_BODY } from "./requests.js";
import { DOCUMENT, FAILING, FAILURES, HEALTH, REWRITTEN } from "./responses.js";

const EXAMPLE = { text: "Pedro vio a Ana en el parque. Estaba muy guapa.", language: "es" };

type Answer = { readonly description: string };

const responses = (answers: Record<number, Answer>) =>
  Object.fromEntries(
    Object.entries(answers).map(([status, schema]) => [
      status,
      { description: schema.description, content: { "application/json": { schema } } },
    ]),
  );

function post(operationId: string, summary: string, body: GenericSchema, answer: Answer) {
  // Rules that span several fields have no JSON Schema; the descriptions state them.
  const schema = toJsonSchema(body, { target: "draft-2020-12", typeMode: "output", errorMode: "ignore" });
  const requestBody = { required: true, content: { "application/json": { schema, example: EXAMPLE } } };
  return { post: { operationId, summary, requestBody, responses: responses({ 200: answer, ...FAILURES }) } };
}

export function describeApi(version: string): object {
  const health = { operationId: "health", summary: "See whether the server can do its work" };
  return {
    openapi: "3.1.0",
    info: { title: "prodrop", version, description: "Resolves the pronouns of Spanish and Turkish text." },
    paths: {
      "/resolve": post("resolve", "Say who each pronoun refers to", RESOLVE_BODY, DOCUMENT),
      "/rewrite": post("rewrite", "Put names where the text leaves them out", REWRITE_BODY, REWRITTEN),
      "/health": { get: { ...health, responses: responses({ 200: HEALTH, 503: FAILING }) } },
    },
  };
}
