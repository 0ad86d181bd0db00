import { availableParallelism } from "node:os";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import PQueue from "p-queue";
import workerpool, { type Pool } from "workerpool";
import { type ErrorCode, ProdropError } from "../core/errors.js";
import type { ModelOptions } from "../node.js";
import { BusyError } from "./failures.js";
import type { Operation } from "./operations.js";

const MOST_THREADS = 4;

export interface QueueOptions {
  readonly model?: string | undefined;
  /** Requests at work at once, each in a process of its own. */
  readonly jobs: number;
  /** Requests that may wait for a process. */
  readonly queue: number;
}

/** Runs requests in other processes: the server stays free to answer, and any work can be stopped by ending one. */
export class WorkQueue {
  readonly #line: PQueue;
  readonly #pool: Pool;
  readonly #model: ModelOptions;
  readonly #capacity: number;

  constructor({ model, jobs, queue }: QueueOptions) {
    this.#line = new PQueue({ concurrency: jobs });
    this.#capacity = jobs + queue;
    this.#model = { model, threads: Math.max(1, Math.min(MOST_THREADS, Math.floor(availableParallelism() / jobs))) };
    this.#pool = workerpool.pool(fileURLToPath(new URL(`./worker${extname(import.meta.url)}`, import.meta.url)), {
      workerType: "process",
      maxWorkers: jobs,
      forkOpts: { execArgv: process.execArgv, serialization: "advanced" },
    });
  }

  get load(): { running: number; waiting: number } {
    return { running: this.#line.pending, waiting: this.#line.size };
  }

  /** The answer as JSON. `signal` takes the request out of the queue, or ends the process that works on it. */
  async run(operation: Operation, body: unknown, signal?: AbortSignal): Promise<string> {
    const { running, waiting } = this.load;
    if (running + waiting >= this.#capacity) throw new BusyError("The queue is full. Try again shortly.");
    const work = async () => {
      const answer = this.#pool.exec("run", [this.#model, operation, body]);
      // Returned from a listener, the rejected promise would count as an uncaught exception.
      signal?.addEventListener("abort", () => void answer.cancel());
      return answer;
    };
    return this.#line.add(work, { signal }).catch((error) => {
      // Errors arrive as plain copies of their fields.
      const { name, code, message } = error as Error & { code: ErrorCode };
      throw name === "ProdropError" ? new ProdropError(code, message) : error;
    });
  }

  async stop(): Promise<void> {
    await this.#pool.terminate(true);
  }
}
