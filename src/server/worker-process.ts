import { type ChildProcess, fork } from "node:child_process";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { type ErrorCode, ProdropError } from "../core/errors.js";
import type { ModelOptions } from "../node.js";
import type { Job } from "./operations.js";

export type ToWorker = Job | "abort";
/** Loading the model, too, ends in an answer or an error. */
export type FromWorker =
  | { readonly type: "taken" }
  | { readonly type: "answer"; readonly json: string }
  | { readonly type: "error"; readonly code?: ErrorCode; readonly message: string; readonly stack?: string };

/** How long a worker has to drop an abandoned job before it is ended. */
const PATIENCE_MS = 2000;

export class WorkerDied extends Error {
  constructor(
    how: string,
    /** Whether it had taken its job, which may then be what killed it. */
    readonly atWork: boolean,
  ) {
    super(`A worker process ended (${how}), perhaps for lack of memory`);
  }
}

/** A process with a model of its own, which does one job at a time. */
export class WorkerProcess {
  /** Settles when the model has been loaded, or cannot be. */
  readonly ready: Promise<void>;
  readonly #child: ChildProcess;
  /** Says how it ended. */
  readonly #ended: Promise<string>;
  #alive = true;
  #death: ((how: string) => void) | undefined;

  constructor(model: ModelOptions) {
    const script = fileURLToPath(new URL(`./worker${extname(import.meta.url)}`, import.meta.url));
    this.#child = fork(script, [JSON.stringify(model)], { serialization: "advanced" });
    this.#ended = new Promise((resolve) => {
      const end = (how: string) => {
        this.#alive = false;
        this.#death?.(how);
        resolve(how);
      };
      this.#child.on("exit", (status, signal) => end(signal ?? `status ${status}`));
      this.#child.on("error", ({ message }) => {
        this.#child.kill("SIGKILL");
        end(message);
      });
    });
    this.ready = this.#outcome().then(() => {});
    this.ready.catch(() => this.stop());
  }

  get alive(): boolean {
    return this.#alive;
  }

  /** The answer as JSON. Once this settles, the process is free or dead. */
  async run(job: Job, signal: AbortSignal): Promise<string> {
    await this.ready;
    signal.throwIfAborted();
    if (!this.#alive) throw new WorkerDied(await this.#ended, false);
    let timer: NodeJS.Timeout | undefined;
    const abort = () => {
      this.#child.send("abort" satisfies ToWorker);
      timer = setTimeout(() => this.stop(), PATIENCE_MS);
    };
    this.#child.send(job satisfies ToWorker);
    signal.addEventListener("abort", abort);
    return this.#outcome().finally(() => {
      signal.removeEventListener("abort", abort);
      clearTimeout(timer);
    });
  }

  async stop(): Promise<void> {
    this.#alive = false;
    this.#child.kill("SIGKILL");
    await this.#ended;
  }

  #outcome(): Promise<string> {
    let atWork = false;
    return new Promise<string>((resolve, reject) => {
      this.#death = (how) => reject(new WorkerDied(how, atWork));
      this.#child.on("message", (reply: FromWorker) => {
        if (reply.type === "taken") atWork = true;
        else if (reply.type === "answer") resolve(reply.json);
        else if (reply.code) reject(new ProdropError(reply.code, reply.message));
        else reject(Object.assign(new Error(reply.message), { stack: reply.stack }));
      });
    }).finally(() => this.#child.removeAllListeners("message"));
  }
}
