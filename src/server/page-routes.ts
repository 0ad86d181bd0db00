import { basename, dirname } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { type SiteOptions, siteFiles } from "./site.js";

const HEADERS = {
  // Together these two let WebAssembly use several threads.
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
  // A worker obeys its own script's policy, not the page's.
  "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
  "x-content-type-options": "nosniff",
};

/** One route for each file of the site, so that no request names a path on the disk. */
export async function pageRoutes(app: FastifyInstance, options: SiteOptions): Promise<void> {
  await app.register(fastifyStatic, { serve: false });
  const files = await siteFiles(options);
  files.set("", files.get("index.html") as string);
  for (const [url, path] of files) {
    app.get(`/${url}`, { schema: { hide: true } }, (_, reply) =>
      reply.headers(HEADERS).sendFile(basename(path), dirname(path)),
    );
  }
}
