import * as onnx from "#runtime/browser";
import { download } from "./analyse/model/download.js";
import { openNetworks, type SessionSettings } from "./analyse/model/networks.js";
import { MODEL_FILES, type ModelFile, type Network, openModel } from "./analyse/model/runtime.js";
import { Pipeline } from "./pipeline.js";

const LONGEST_TURN_MS = 50;
/** One window is too little work for more threads to help. */
const MOST_THREADS = 4;
const NO_RUNTIME =
  "Serve a copy of node_modules/prodrop/dist/runtime/ort-wasm-simd-threaded.wasm, and give load() its address as `wasm`. " +
  "A Content-Security-Policy must allow 'wasm-unsafe-eval'.";

export interface BrowserOptions {
  /** The folder where the files of the package's `models/` are served. */
  readonly model: string | URL;
  /** Where the package's `ort-wasm-simd-threaded.wasm` is served, if the bundler does not see to that. */
  readonly wasm?: string | URL | undefined;
  /** Called with the share of the download that is done, from 0 to 1. */
  readonly onProgress?: ((done: number) => void) | undefined;
}

/** @internal */
export function createPipeline(options: BrowserOptions, hasten?: SessionSettings["hasten"]): Pipeline {
  const { model, wasm, onProgress } = options;
  const folder = new URL(model, globalThis.location?.href);
  folder.pathname = folder.pathname.replace(/\/?$/, "/");
  const urls = MODEL_FILES.map((file) => new URL(file, folder));
  if (wasm) urls.push(new URL(wasm, globalThis.location?.href));

  return new Pipeline(async () => {
    const files = await download(urls, onProgress);
    if (wasm) onnx.env.wasm.wasmBinary = files.pop();
    // By itself the runtime would take half of the cores.
    if (globalThis.crossOriginIsolated)
      onnx.env.wasm.numThreads ??= Math.min(MOST_THREADS, navigator.hardwareConcurrency);
    const read = async (file: ModelFile) => files[MODEL_FILES.indexOf(file)] as Uint8Array;
    const opened = await openModel(read, openNetworks(onnx, read, { remedy: NO_RUNTIME, hasten }));
    // The runtime has its own copy by now.
    files.length = 0;
    return { ...opened, analyser: takingTurns(opened.analyser), linker: takingTurns(opened.linker) };
  });
}

/** WebAssembly never lets the event loop run, so without a pause no message could abort the work. */
function takingTurns(network: Network): Network {
  let paused = performance.now();
  return async (inputs) => {
    if (performance.now() - paused > LONGEST_TURN_MS) {
      await nextTask();
      paused = performance.now();
    }
    return network(inputs);
  };
}

/** Not a timer, which a background tab would hold back. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
