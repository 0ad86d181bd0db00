import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { extname } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Route, Routes } from "./route.js";
import { type SiteOptions, siteFiles } from "./site.js";

const HEADERS = {
  // Together these two let WebAssembly use several threads.
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
  // A worker obeys its own script's policy, not the page's.
  "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
  "x-content-type-options": "nosniff",
  "cache-control": "no-cache",
};

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".md": "text/plain; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** One route for each file of the site, so that no request names a path on the disk. */
export async function pageRoutes(options: SiteOptions): Promise<Routes> {
  const routes: Routes = new Map();
  for (const [url, path] of await siteFiles(options)) {
    const route = fileRoute(path, TYPES[extname(url)] ?? "application/octet-stream");
    routes.set(`GET /${url}`, route);
    if (url === "index.html") routes.set("GET /", route);
  }
  return routes;
}

function fileRoute(path: string, type: string): Route {
  return async (request, response) => {
    // Not the time of modification, which npm sets to one date in every release.
    const { size, ctimeMs } = await stat(path);
    const etag = `W/"${size}-${ctimeMs}"`;
    if (request.headers["if-none-match"] === etag) return void response.writeHead(304, { ...HEADERS, etag }).end();
    response.writeHead(200, { ...HEADERS, etag, "content-type": type, "content-length": size });
    if (request.method === "HEAD") response.end();
    else await pipeline(createReadStream(path), response);
  };
}
