import { realpath } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { openNetworks } from "../analyse/model/networks.js";
import type { Networks } from "../analyse/model/runtime.js";
import { beforeExit } from "./exit-gate.js";
import { type ModelPaths, readModelFile, unreadable } from "./model-files.js";
import { loadOnnxRuntime } from "./onnx-runtime.js";
import { REINSTALL } from "./thread.js";

/** A model's networks on this thread and no other: a window for each core beats all cores on one window. */
export async function localNetworks(paths: ModelPaths): Promise<Networks> {
  const { analyser, linker, release } = await beforeExit(async () => {
    const { onnx, isNative } = await loadOnnxRuntime();
    return openNetworks(onnx, (file) => readModelFile(paths[file]), {
      // Windows differ in length, so a memory plan for each length saves no time and costs 30 MB a thread.
      options: { intraOpNumThreads: 1, enableMemPattern: false },
      findsWeights: isNative ? await mapping(paths["encoder.bin"]) : undefined,
      remedy: REINSTALL,
    });
  });
  return {
    analyser: (inputs) => beforeExit(() => analyser(inputs)),
    linker: (inputs) => beforeExit(() => linker(inputs)),
    release: () => beforeExit(release),
  };
}

/** The native runtime maps the weights from their folder, in a third of the time and half the memory of a copy. */
async function mapping(weights: string) {
  // It follows no link out of that folder.
  const real = await realpath(weights).catch((cause) => Promise.reject(unreadable(weights, cause)));
  if (basename(real) !== basename(weights)) return undefined;
  return { extra: { session: { model_external_initializers_file_folder_path: dirname(real) } } };
}
