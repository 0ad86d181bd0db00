import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { type ApiOptions, apiRoutes } from "./api-routes.js";
import { Refusal, sendFailure } from "./failures.js";
import { checkHost, isLoopback } from "./hosts.js";
import { pageRoutes } from "./page-routes.js";
import type { Routes } from "./route.js";
import type { SiteOptions } from "./site.js";
import { type QueueOptions, WorkQueue } from "./work-queue.js";

/** For a request to arrive whole. Its answer may take longer. */
const ARRIVAL_MS = 60_000;
/** Longer than the minute for which proxies keep an idle connection, so that they never write to a closing one. */
const IDLE_MS = 72_000;
/** How long closing waits for the answers that are owed. */
const GRACE_MS = 10_000;

export interface ServerOptions extends QueueOptions, SiteOptions, ApiOptions {
  readonly host: string;
  readonly port: number;
  /** Further names by which a server on loopback may be reached, as through a proxy. */
  readonly allowHost?: readonly string[] | undefined;
  readonly onBug: (error: unknown) => void;
}

export interface Server {
  /** With no slash at its end. */
  readonly url: string;
  /** Takes no more requests, and ends when those under way are answered. */
  close(): Promise<void>;
}

/** Serves the page and the HTTP interface. The model is loaded first, so that a bad one shows at once. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { host, port, allowHost = [], onBug } = options;
  const work = new WorkQueue(options);
  const routes: Routes = new Map([...(await pageRoutes(options)), ...apiRoutes(work, options)]);
  const owed = new Set<ServerResponse>();
  let local = true;

  const server = createServer({ requestTimeout: ARRIVAL_MS, keepAliveTimeout: IDLE_MS }, async (request, response) => {
    const { socket } = request;
    const caller = new AbortController();
    owed.add(response);
    response.once("close", () => {
      owed.delete(response);
      caller.abort();
      if (!server.listening) server.closeIdleConnections();
    });
    try {
      if (local) checkHost(request.headers.host, [host, ...allowHost]);
      if (!server.listening) throw new Refusal(503, "busy", "The server is stopping.");
      await routeOf(request, routes)(request, response, caller.signal);
    } catch (error) {
      // A caller that is still sending would not see the answer.
      request.resume();
      if (!socket.destroyed) sendFailure(response, error, onBug);
    }
  });

  try {
    await work.ready();
    await once(server.listen(port, host), "listening");
  } catch (error) {
    await work.stop();
    throw error;
  }
  const bound = server.address() as AddressInfo;
  local = isLoopback(bound.address);
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${bound.port}`,
    async close() {
      for (const response of owed) if (!response.headersSent) response.setHeader("connection", "close");
      setTimeout(() => server.closeAllConnections(), GRACE_MS).unref();
      await once(server.close(), "close");
      await work.stop();
    },
  };
}

function routeOf({ method, url = "" }: IncomingMessage, routes: Routes) {
  const route = routes.get(`${method === "HEAD" ? "GET" : method} ${url.split("?", 1)[0]}`);
  if (route) return route;
  const problem = "No such route. Use POST /resolve, POST /rewrite, GET /health or GET /openapi.json.";
  throw new Refusal(404, "not-found", problem);
}
