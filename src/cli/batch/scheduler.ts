import PQueue from "p-queue";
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
 * Runs pieces in this process, one for each of the model's threads, until the input proves large enough for workers.
 * `knownBytes` is as much of its size as is known beforehand; a pipe shows its size only as it is read.
 */
export function createScheduler(job: Job, jobs: number, knownBytes: number): Scheduler {
  const threads = Math.min(jobs, MOST_THREADS);
  const here = new PQueue({ concurrency: threads });
  let runner: Promise<PieceRunner> | undefined;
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
      runner ??= createPieceRunner(job, threads);
      const run = await runner;
      return here.add(() => run(piece, onProgress));
    },
    async stop() {
      here.clear();
      await (await workers)?.stop();
    },
  };
}
