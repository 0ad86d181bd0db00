import { access } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { MODEL_FILES } from "../analyse/model/runtime.js";
import { ProdropError } from "../core/errors.js";
import { BUNDLED_MODEL } from "../node.js";

export const BUILT_PAGE = fileURLToPath(new URL("../../dist/page", import.meta.url));
const PAGE_FILES = ["index.html", "page.css", "page.js", "reading.css", "reading.js", "worker.js", "icon.svg"];
const WASM = "ort-wasm-simd-threaded.wasm";

export interface SiteOptions {
  readonly model?: string | undefined;
}

/** Every file of the site: its relative URL, and where it lies. The model and the runtime are never copied to dist/. */
export async function siteFiles({ model = BUNDLED_MODEL }: SiteOptions) {
  // The script and the WebAssembly must be of one release, so both come from the installed package.
  const runtime = dirname(createRequire(import.meta.url).resolve(`onnxruntime-web/${WASM}`));
  const groups = [
    { files: PAGE_FILES.map((file) => [file, join(BUILT_PAGE, file)] as const), remedy: "Run npm run build." },
    {
      files: MODEL_FILES.map((file) => [`model/${file}`, resolve(model, file)] as const),
      remedy: "Give a folder that training/export.py wrote.",
    },
    {
      files: [
        ["runtime/onnxruntime.js", join(runtime, "ort.wasm.bundle.min.mjs")],
        [`runtime/${WASM}`, join(runtime, WASM)],
      ] as const,
      remedy: "Install prodrop again.",
    },
  ];
  for (const { files, remedy } of groups) {
    for (const [, path] of files) {
      await access(path).catch((cause) => {
        throw new ProdropError("invalid-model", `Cannot read ${path} (${cause.code}). ${remedy}`, { cause });
      });
    }
  }
  return new Map<string, string>(groups.flatMap(({ files }) => [...files]));
}
