// Builds what the compiler does not: the WebAssembly runtime, the page, and the notices of both.
import { copyFile, mkdir, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { BUILT } from "../src/server/site.js";
import { buildPage } from "./build-page.js";
import { notices } from "./notices.js";

/** All that prodrop uses of onnxruntime-web: a quarter of it, which is why it is copied and is no dependency. */
const RUNTIME_FILES = [
  "ort.node.min.mjs",
  "ort.wasm.bundle.min.mjs",
  "ort-wasm-simd-threaded.mjs",
  "ort-wasm-simd-threaded.wasm",
  "ort.jspi.bundle.min.mjs",
  "ort-wasm-simd-threaded.jspi.wasm",
];

const runtime = dirname(createRequire(import.meta.url).resolve("onnxruntime-web/ort-wasm-simd-threaded.wasm"));
await mkdir(join(BUILT, "runtime"), { recursive: true });
for (const file of RUNTIME_FILES) await copyFile(join(runtime, file), join(BUILT, "runtime", file));

const bundled = await buildPage(join(BUILT, "page"));
await writeFile(join(BUILT, "NOTICES.txt"), await notices(dirname(runtime), bundled));
