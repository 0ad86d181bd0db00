import { availableParallelism } from "node:os";
import PQueue from "p-queue";
import { MOST_THREADS, type ModelOptions } from "../node.js";
import { Refusal } from "./failures.js";
import type { Job } from "./operations.js";
import { WorkerDied, WorkerProcess } from "./worker-process.js";

export interface QueueOptions {
  readonly model?: string | undefined;
  /** Requests at work at once, each in a process of its own. */
  readonly jobs: number;
  /** Requests that may wait for a process. */
  readonly queue: number;
}

/** Runs requests in other processes: the server stays free to answer, and outlives any of them. */
export class WorkQueue {
  readonly #line: PQueue;
  readonly #model: ModelOptions;
  readonly #capacity: number;
  readonly #busy = new Set<WorkerProcess>();
  #workers: WorkerProcess[] = [];

  constructor({ model, jobs, queue }: QueueOptions) {
    this.#line = new PQueue({ concurrency: jobs });
    this.#capacity = jobs + queue;
    this.#model = { model, threads: Math.max(1, Math.min(MOST_THREADS, Math.floor(availableParallelism() / jobs))) };
  }

  get load(): { running: number; waiting: number } {
    return { running: this.#line.pending, waiting: this.#line.size };
  }

  /** Resolves once a living worker has the model, starting one if none is left, and rejects if none can. */
  async ready(): Promise<void> {
    const workers = this.#living().length > 0 ? this.#workers : [this.#start()];
    await Promise.any(workers.map(({ ready }) => ready)).catch(({ errors }: AggregateError) =>
      Promise.reject(errors[0]),
    );
  }

  /** The answer as JSON. `signal` takes the request out of the queue, or stops the work on it. */
  async run(job: Job, signal: AbortSignal): Promise<string> {
    signal.throwIfAborted();
    const { running, waiting } = this.load;
    if (running + waiting >= this.#capacity) throw new Refusal(503, "busy", "The queue is full. Try again shortly.");
    // A job under way keeps its place until its worker has let go of it.
    const inLine = new AbortController();
    const leave = () => inLine.abort();
    signal.addEventListener("abort", leave);
    const work = () => {
      signal.removeEventListener("abort", leave);
      return this.#runOnFreeWorker(job, signal).catch((error) => {
        // It had died unnoticed, before the job reached it.
        if (error instanceof WorkerDied && !error.atWork && !signal.aborted) return this.#runOnFreeWorker(job, signal);
        throw error;
      });
    };
    return this.#line.add(work, { signal: inLine.signal });
  }

  async stop(): Promise<void> {
    await Promise.all(this.#workers.map((worker) => worker.stop()));
  }

  async #runOnFreeWorker(job: Job, signal: AbortSignal): Promise<string> {
    const worker = this.#living().find((one) => !this.#busy.has(one)) ?? this.#start();
    this.#busy.add(worker);
    return worker.run(job, signal).finally(() => this.#busy.delete(worker));
  }

  #living(): WorkerProcess[] {
    this.#workers = this.#workers.filter(({ alive }) => alive);
    return this.#workers;
  }

  #start(): WorkerProcess {
    const worker = new WorkerProcess(this.#model);
    this.#workers.push(worker);
    return worker;
  }
}
