import type { GenericSchema } from "valibot";
import { describeApi } from "./openapi.js";
import type { Operation } from "./operations.js";
import { RESOLVE_BODY, REWRITE_BODY, readBody } from "./requests.js";
import { type Route, type Routes, sendJson } from "./route.js";
import type { WorkQueue } from "./work-queue.js";

export interface ApiOptions {
  readonly maxBytes: number;
  readonly version: string;
}

export function apiRoutes(work: WorkQueue, { maxBytes, version }: ApiOptions): Routes {
  const post =
    (operation: Operation, schema: GenericSchema): Route =>
    async (request, response, signal) =>
      sendJson(response, await work.run({ operation, body: await readBody(request, schema, maxBytes) }, signal));

  const health: Route = async (_, response) => {
    const fault = await work.ready().catch(({ message }: Error) => message);
    const state = fault === undefined ? { status: "ok" } : { status: "failing", message: fault };
    sendJson(response, JSON.stringify({ ...state, version, ...work.load }), fault === undefined ? 200 : 503);
  };

  return new Map([
    ["POST /resolve", post("resolve", RESOLVE_BODY)],
    ["POST /rewrite", post("rewrite", REWRITE_BODY)],
    ["GET /health", health],
    ["GET /openapi.json", async (_, response) => sendJson(response, JSON.stringify(describeApi(version)))],
  ]);
}
