import { once } from "node:events";
import { getEnvironmentData, isMainThread, setEnvironmentData, Worker } from "node:worker_threads";
import { type OnnxRuntime, runtimeFailure } from "../analyse/model/networks.js";
import { REINSTALL, warnOnce } from "./thread.js";

/** Unless this is 1 in the process's environment, the native runtime stores a device id and uploads usage events. */
const SILENCER = "ORT_DISABLE_TELEMETRY";
const SILENCED = "prodrop:silenced";

// On import, so that worker threads that start later may use the native runtime too.
process.env[SILENCER] = "1";
if (isMainThread) setEnvironmentData(SILENCED, true);

interface Runtime {
  readonly onnx: OnnxRuntime;
  readonly isNative: boolean;
}

let runtime: Promise<Runtime> | undefined;

/** The native runtime if it is installed and silent, and otherwise WebAssembly. One a thread. */
export function loadOnnxRuntime(): Promise<Runtime> {
  runtime ??= choose();
  return runtime;
}

async function choose(): Promise<Runtime> {
  if (!(await isSilenced())) {
    const remedy = `Import prodrop on the main thread first, or start Node with ${SILENCER}=1.`;
    return webAssembly("A worker thread cannot turn off the telemetry of onnxruntime-node", remedy);
  }
  try {
    return { onnx: await import("onnxruntime-node"), isNative: true };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== "ERR_MODULE_NOT_FOUND") return webAssembly("onnxruntime-node cannot start", `The cause: ${message}`);
    const remedy = "To add it, run: ONNXRUNTIME_NODE_INSTALL=skip npm install onnxruntime-node";
    return webAssembly("onnxruntime-node is not installed", remedy);
  }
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

async function webAssembly(cause: string, remedy: string): Promise<Runtime> {
  warnOnce(`${cause}, so the model runs on WebAssembly, several times slower. ${remedy}`);
  const onnx = await import("#runtime/node").catch((cause) => Promise.reject(runtimeFailure(cause, REINSTALL)));
  onnx.env.wasm.numThreads = 1;
  return { onnx, isNative: false };
}
