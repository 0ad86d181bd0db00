// Bundles the page into dist/page. The model and its runtime stay where they lie: see src/server/site.ts.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { BUILT_PAGE } from "../src/server/site.js";
import { SCRIPT } from "../src/write/html/script.js";
import { STYLE } from "../src/write/html/style.js";

await build({
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  entryPoints: ["index.html", "icon.svg", "page.css", "page.ts", "worker.ts"],
  loader: { ".html": "copy", ".svg": "copy" },
  outdir: BUILT_PAGE,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2023",
  plugins: [
    {
      name: "served-runtime",
      setup: (bundler) =>
        bundler.onResolve({ filter: /^onnxruntime-web/ }, () => ({ path: "./runtime/onnxruntime.js", external: true })),
    },
  ],
});
await writeFile(join(BUILT_PAGE, "reading.css"), STYLE);
await writeFile(join(BUILT_PAGE, "reading.js"), SCRIPT);
