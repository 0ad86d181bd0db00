import { download } from "../../src/analyse/model/download.js";
import { asNetwork } from "../../src/analyse/model/networks.js";
import { GPU_GRAPH, type Network } from "../../src/analyse/model/runtime.js";

const FILES = [`model/${GPU_GRAPH}`, "model/encoder.bin", "runtime/ort-wasm-simd-threaded.jspi.wasm"];

/** A software adapter is slower than WebAssembly, and this build of the runtime needs JavaScript Promise Integration. */
export async function hasGpu(): Promise<boolean> {
  const adapter = "Suspending" in WebAssembly && (await navigator.gpu?.requestAdapter());
  return !!adapter && !adapter.info.isFallbackAdapter;
}

/** The site's encoder on WebGPU, in a runtime of its own that only those who have a GPU download. */
export async function openGpuEncoder(): Promise<Network> {
  const urls = FILES.map((file) => new URL(file, location.href));
  const [graph, data, wasm] = (await download(urls)) as [Uint8Array, Uint8Array, Uint8Array];
  const onnx = await import("#runtime/gpu");
  Object.assign(onnx.env.wasm, { wasmBinary: wasm, numThreads: 1 });
  const session = await onnx.InferenceSession.create(graph, {
    executionProviders: ["webgpu"],
    externalData: [{ path: "encoder.bin", data }],
    logSeverityLevel: 3,
  });
  return asNetwork(onnx, session);
}
