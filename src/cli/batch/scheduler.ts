import { MOST_THREADS } from "../../node.js";
import { createPieceRunner, type Job, type Outcome, type Piece, type PieceRunner } from "./task.js";
import type { Workers } from "./workers.js";

/** Below this, about 16,000 words, loading a model in every worker costs more than the workers save. */
const BYTES_WORTH_WORKERS = 100_000;

export interface Scheduler {
  run(piece: Piece, onProgress: (fraction: number) => void): Promise<Outcome>;
  stop(): Promise<void>;
}

/**
 * Runs pieces in this process, one at a time on several threads, until the input proves large enough for workers.
 * `knownBytes` is as much of its size as is known beforehand; a pipe shows its size only as it is read.
 */
export function createScheduler(job: Job, jobs: number, knownBytes: number): Scheduler {
  let runner: Promise<PieceRunner> | undefined;
  let previous: Promise<unknown> = Promise.resolve();
  let workers: Promise<Workers> | undefined;
  let seenBytes = 0;

  return {
    async run(piece, onProgress) {
      // A single file that is read whole has nothing to share out.
      const hasCompany = piece.index > 0 || knownBytes > piece.bytes.length;
      seenBytes += piece.bytes.length;
      if (jobs > 1 && hasCompany && Math.max(knownBytes, seenBytes) >= BYTES_WORTH_WORKERS) {
        workers ??= import("./workers.js").then(({ startWorkers }) => startWorkers(job, jobs));
        return (await workers).run(piece);
      }
      runner ??= createPieceRunner(job, Math.min(jobs, MOST_THREADS));
      const outcome = Promise.all([runner, previous]).then(([run]) => run(piece, onProgress));
      previous = outcome;
      return outcome;
    },
    stop: async () => (await workers)?.stop(),
  };
}
