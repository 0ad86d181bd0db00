import { createServer, type ServerOptions } from "../../src/server/server.js";

// The server's workers inherit these, and run from the sources.
process.execArgv.push("--import", "tsx");

/** A server on a free loopback port. A bug in it fails the run. */
export async function serve(options: Partial<ServerOptions> = {}) {
  const onBug = (error: Error) => void Promise.reject(error);
  const app = await createServer({ jobs: 1, queue: 1, maxBytes: 2_000_000, version: "1.2.3", onBug, ...options });
  const url = await app.listen({ host: "127.0.0.1", port: 0 });
  return { url, close: () => app.close() };
}

export type Served = Awaited<ReturnType<typeof serve>>;
