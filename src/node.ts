import { availableParallelism } from "node:os";
import { openModel } from "./analyse/model/runtime.js";
import type { Releasable } from "./library.js";
import { locateModel, readModelFile } from "./node/model-files.js";
import { loadOnnxRuntime, NO_RUNTIME } from "./onnx-runtime.js";
import { Pipeline } from "./pipeline.js";
import { blameRuntime, Sessions } from "./sessions.js";

/** One window is too little work for more threads to help. */
export const MOST_THREADS = 4;

export interface ModelOptions {
  /** `"large"`, once it has been downloaded, or a model folder, in place of the bundled model. */
  readonly model?: string | undefined;
  /** Threads for the model. By default one for each core, up to four. */
  readonly threads?: number | undefined;
}

/** @internal */
export function createPipeline({ model, threads }: ModelOptions = {}): Pipeline & Releasable {
  const intraOpNumThreads = threads ?? Math.min(MOST_THREADS, availableParallelism());
  // Threads that spin between windows take the cores from the decoders and the garbage collector.
  const extra = { session: { intra_op: { allow_spinning: "0" } } };
  const options = { intraOpNumThreads, logSeverityLevel: 3, extra } as const;
  const sessions = new Sessions();
  const open = async () => {
    const paths = await locateModel(model);
    const runtime = sessions.within(await loadOnnxRuntime(intraOpNumThreads));
    return openModel(runtime, (file) => readModelFile(paths[file]), options).catch(blameRuntime(NO_RUNTIME));
  };
  return Object.assign(new Pipeline(open), { release: () => sessions.release() });
}
