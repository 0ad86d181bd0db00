import { once } from "node:events";
import { getEnvironmentData, isMainThread, setEnvironmentData, Worker } from "node:worker_threads";
import type { OnnxRuntime } from "./analyse/model/runtime.js";
import { runtimeFailure } from "./sessions.js";

/** Unless this is 1 in the process's environment, the native runtime stores a device id and uploads usage events. */
const SILENCER = "ORT_DISABLE_TELEMETRY";
const SILENCED = "prodrop:silenced";

// On import, so that worker threads that start later may use the native runtime too.
process.env[SILENCER] = "1";
if (isMainThread) setEnvironmentData(SILENCED, true);

export const NO_RUNTIME =
  "Install prodrop again (in a clone, run npm run build), and keep it out of any server bundle.";

let runtime: Promise<OnnxRuntime> | undefined;

/** The native runtime if it is installed and silent, and otherwise WebAssembly on `threads` threads. One a thread. */
export function loadOnnxRuntime(threads: number): Promise<OnnxRuntime> {
  runtime ??= choose(threads);
  return runtime;
}

async function choose(threads: number): Promise<OnnxRuntime> {
  if (!(await isSilenced())) {
    const remedy = `Import prodrop on the main thread first, or start Node with ${SILENCER}=1.`;
    return webAssembly(threads, "A worker thread cannot turn off the telemetry of onnxruntime-node", remedy);
  }
  return import("onnxruntime-node").catch(({ code, message }: NodeJS.ErrnoException) => {
    if (code !== "ERR_MODULE_NOT_FOUND")
      return webAssembly(threads, "onnxruntime-node cannot start", `The cause: ${message}`);
    const remedy = "To add it, run: ONNXRUNTIME_NODE_INSTALL=skip npm install onnxruntime-node";
    return webAssembly(threads, "onnxruntime-node is not installed", remedy);
  });
}

/**
 * A worker thread's `process.env` is a copy, which native code never sees. Only a diagnostic report shows the real
 * one. It is made in a new thread, as a report looks up the host name of each socket that its thread has open.
 */
async function isSilenced(): Promise<boolean> {
  if (getEnvironmentData(SILENCED)) return true;
  const report = `process.exitCode = process.report.getReport().environmentVariables.${SILENCER} === "1" ? 0 : 1`;
  const [status] = await once(new Worker(report, { eval: true, execArgv: [] }), "exit").catch(() => [1]);
  return status === 0;
}

async function webAssembly(threads: number, cause: string, remedy: string): Promise<OnnxRuntime> {
  process.emitWarning(`${cause}, so the model runs on WebAssembly, several times slower. ${remedy}`, "ProdropWarning");
  const web = await import("#runtime/node").catch((cause) => Promise.reject(runtimeFailure(cause, NO_RUNTIME)));
  // Its threads would inherit --input-type, with which Node refuses to start them.
  web.env.wasm.numThreads = process.execArgv.some((flag) => flag.startsWith("--input-type")) ? 1 : threads;
  return web;
}
