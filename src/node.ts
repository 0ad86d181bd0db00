import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type ModelFile, openModel } from "./analyse/model/runtime.js";
import { ProdropError } from "./core/errors.js";
import type { Releasable } from "./library.js";
import { loadOnnxRuntime, NO_RUNTIME } from "./onnx-runtime.js";
import { Pipeline } from "./pipeline.js";
import { blameRuntime, Sessions } from "./sessions.js";

// Not a `new URL` of the folder, which bundlers take for a file to import.
export const BUNDLED_MODEL = join(dirname(fileURLToPath(import.meta.url)), "..", "models");
/** One window is too little work for more threads to help. */
export const MOST_THREADS = 4;

export interface ModelOptions {
  /** A model folder to use in place of the bundled one. */
  readonly model?: string | undefined;
  /** Threads for the model. By default one for each core, up to four. */
  readonly threads?: number | undefined;
}

/** @internal */
export function createPipeline({ model = BUNDLED_MODEL, threads }: ModelOptions = {}): Pipeline & Releasable {
  const intraOpNumThreads = threads ?? Math.min(MOST_THREADS, availableParallelism());
  const read = (file: ModelFile) =>
    readFile(join(model, file)).catch((cause: NodeJS.ErrnoException) => {
      const problem = `Cannot read ${join(model, file)} (${cause.code}). Give a folder that training/export.py wrote.`;
      throw new ProdropError("invalid-model", problem, { cause });
    });
  // Threads that spin between windows take the cores from the decoders and the garbage collector.
  const extra = { session: { intra_op: { allow_spinning: "0" } } };
  const options = { intraOpNumThreads, logSeverityLevel: 3, extra } as const;
  const sessions = new Sessions();
  const open = async () =>
    openModel(sessions.within(await loadOnnxRuntime(intraOpNumThreads)), read, options).catch(blameRuntime(NO_RUNTIME));
  return Object.assign(new Pipeline(open), { release: () => sessions.release() });
}
