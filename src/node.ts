import { availableParallelism } from "node:os";
import { openModel } from "./analyse/model/runtime.js";
import { localNetworks } from "./node/local-networks.js";
import { locateModel, readModelFile } from "./node/model-files.js";
import { pooledNetworks } from "./node/network-pool.js";
import { Pipeline } from "./pipeline.js";

/** Each thread holds a copy of the model, so a machine with many cores would pay in gigabytes. */
export const MOST_THREADS = 4;

export interface ModelOptions {
  /** `"large"`, once it has been downloaded, or a model folder, in place of the bundled model. */
  readonly model?: string | undefined;
  /** How many windows the model reads at once, each on a thread. By default one for each core, up to four. */
  readonly threads?: number | undefined;
}

/**
 * With one thread it starts no other, so that a process that is itself one of many stays on its core.
 * @internal
 */
export function createPipeline({ model, threads }: ModelOptions = {}): Pipeline {
  const size = threads ?? Math.min(MOST_THREADS, availableParallelism());
  return new Pipeline(async () => {
    const paths = await locateModel(model);
    return openModel(
      (file) => readModelFile(paths[file]),
      size > 1 ? pooledNetworks(paths, size) : localNetworks(paths),
    );
  });
}
