import { type ServerOptions, startServer } from "../../src/server/server.js";

// The server's workers inherit these, and run from the sources.
process.execArgv.push("--import", "tsx");

/** A server on a free loopback port. A bug in it fails the run. */
export async function serve(options: Partial<ServerOptions> = {}) {
  const onBug = (error: Error) => void Promise.reject(error);
  const defaults = { host: "127.0.0.1", port: 0, jobs: 1, queue: 1, maxBytes: 2_000_000, version: "1.2.3" };
  return startServer({ ...defaults, onBug, ...options });
}

export type Served = Awaited<ReturnType<typeof serve>>;
