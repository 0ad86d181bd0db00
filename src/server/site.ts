import { existsSync } from "node:fs";
import { access } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { readDescription } from "../analyse/model/runtime.js";
import { ProdropError } from "../core/errors.js";
import { allFilesOf, BUNDLED_MODEL, locateModel, readModelFile } from "../node/model-files.js";

export const BUILT = fileURLToPath(new URL("../../dist", import.meta.url));
const PAGE_FILES = ["index.html", "page.css", "page.js", "reading.css", "reading.js", "worker.js", "icon.svg"];
const WASM_FILES = ["runtime/ort-wasm-simd-threaded.wasm", "runtime/ort-wasm-simd-threaded.jspi.wasm"];

export interface SiteOptions {
  readonly model?: string | undefined;
}

/** Every file of the site: its relative URL, and where it lies. */
export async function siteFiles({ model }: SiteOptions): Promise<Map<string, string>> {
  const paths = await locateModel(model);
  await readDescription((file) => readModelFile(paths[file]));
  const folder = dirname(paths["model.json"]);
  const built = {
    ...Object.fromEntries(PAGE_FILES.map((file) => [file, `page/${file}`])),
    "runtime/onnxruntime.js": "runtime/ort.wasm.bundle.min.mjs",
    "runtime/onnxruntime-gpu.js": "runtime/ort.jspi.bundle.min.mjs",
    ...Object.fromEntries(WASM_FILES.map((file) => [file, file])),
    "NOTICES.txt": "NOTICES.txt",
  };
  // A model that was trained on from the bundled one, and has no notices of its own, owes the same.
  const notice = (file: string) => resolve(existsSync(resolve(folder, file)) ? folder : BUNDLED_MODEL, file);
  const groups = [
    {
      files: Object.entries(built).map(([url, file]) => [url, join(BUILT, file)] as const),
      remedy: "Run npm run build.",
    },
    {
      files: Object.entries(allFilesOf(paths)).map(([file, path]) => [`model/${file}`, resolve(path)] as const),
      remedy: "Give a folder that training/export.py wrote.",
    },
    {
      files: [
        ["model/LICENSE.txt", notice("LICENSE")],
        ["model/README.md", notice("README.md")],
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
