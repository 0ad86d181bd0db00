import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "esbuild";
import { SCRIPT } from "../src/write/html/script.js";
import { STYLE } from "../src/write/html/style.js";

/** The site serves the runtimes as files of their own, from which they start their threads. */
export const SERVED_RUNTIMES: Plugin = {
  name: "served-runtimes",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^#runtime/ }, ({ path }) => ({
      path: path === "#runtime/gpu" ? "./runtime/onnxruntime-gpu.js" : "./runtime/onnxruntime.js",
      external: true,
    })),
};

/** Bundles the page, without the model or its runtime, and gives the path of each file that went in. */
export async function buildPage(outdir: string): Promise<string[]> {
  const absWorkingDir = fileURLToPath(new URL(".", import.meta.url));
  const { metafile } = await build({
    absWorkingDir,
    metafile: true,
    entryPoints: ["index.html", "icon.svg", "page.css", "page.ts", "worker.ts"],
    loader: { ".html": "copy", ".svg": "copy" },
    outdir,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2023",
    plugins: [SERVED_RUNTIMES],
  });
  await writeFile(join(outdir, "reading.css"), STYLE);
  await writeFile(join(outdir, "reading.js"), SCRIPT);
  return Object.keys(metafile.inputs).map((path) => resolve(absWorkingDir, path));
}
