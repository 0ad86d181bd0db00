import swagger from "@fastify/swagger";
import Fastify, { type FastifyInstance } from "fastify";
import { apiRoutes } from "./api-routes.js";
import { BusyError, errorHandler, refuse } from "./failures.js";
import { pageRoutes } from "./page-routes.js";
import type { SiteOptions } from "./site.js";
import { type QueueOptions, WorkQueue } from "./work-queue.js";

/** For a request to arrive whole. Its answer may take longer. */
const ARRIVAL_MS = 60_000;
/** How long closing waits for the answers that are owed. */
const GRACE_MS = 10_000;

export interface ServerOptions extends QueueOptions, SiteOptions {
  readonly maxBytes: number;
  readonly version: string;
  readonly onBug: (error: Error) => void;
}

/** The page and the HTTP interface, ready to listen. The model is loaded first, so that a bad one shows at once. */
export async function createServer(options: ServerOptions): Promise<FastifyInstance> {
  const { model, maxBytes, version, onBug } = options;
  const onError = errorHandler(maxBytes, onBug);
  const app = Fastify({
    bodyLimit: maxBytes,
    requestTimeout: ARRIVAL_MS,
    frameworkErrors: onError,
    return503OnClosing: false,
    ajv: { customOptions: { coerceTypes: false, removeAdditional: false, allowUnionTypes: true } },
  });
  app.setErrorHandler(onError);
  app.setNotFoundHandler((_, reply) =>
    refuse(
      reply,
      404,
      "not-found",
      "No such route. Use POST /resolve, POST /rewrite, GET /health or GET /openapi.json.",
    ),
  );
  closeGracefully(app);

  const work = new WorkQueue(options);
  app.addHook("onClose", () => work.stop());
  const info = { title: "prodrop", version, description: "Resolves the pronouns of Spanish and Turkish text." };
  await app.register(swagger, { openapi: { openapi: "3.1.0", info } });
  await app.register(pageRoutes, { model });
  await app.register(apiRoutes, { work, version });
  await work.run("resolve", { text: "" }).catch(async (error) => {
    await app.close();
    throw error;
  });
  return app;
}

function closeGracefully(app: FastifyInstance): void {
  let closing = false;
  app.addHook("preClose", async () => {
    closing = true;
    setTimeout(() => app.server.closeAllConnections(), GRACE_MS).unref();
  });
  app.addHook("onRequest", async () => {
    if (closing) throw new BusyError("The server is stopping.");
  });
  app.addHook("onSend", async (_, reply) => {
    // A connection kept alive would hold the server open.
    if (closing) reply.header("connection", "close");
  });
}
