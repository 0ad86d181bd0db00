// Calls to a program in a worker thread: `Thread` on the caller's side, and `answerCalls` on the program's.
import { dirname, extname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type MessagePort, parentPort, Worker } from "node:worker_threads";
import type { ControlOptions } from "../core/control.js";
import { type ErrorCode, ProdropError } from "../core/errors.js";
import "./exit-gate.js";

type ToThread =
  { readonly id: number; readonly request: unknown; readonly reports: boolean } | { readonly abort: number };
type FromThread =
  | { readonly warning: string }
  | { readonly id: number; readonly done: number }
  | { readonly id: number; readonly answer: unknown }
  | { readonly id: number; readonly error: Error; readonly code: ErrorCode | undefined };

interface Call {
  readonly resolve: (answer: never) => void;
  readonly reject: (error: unknown) => void;
  readonly onProgress: (done: number) => void;
}

/** It keeps the process alive only while a call is under way. */
export class Thread<Request, Answer> {
  readonly #worker: Worker;
  readonly #calls = new Map<number, Call>();
  #lastId = 0;
  #end: Error | undefined;

  /** `program` is a module's path from this folder, without its extension. */
  constructor(program: string) {
    this.#worker = startWorker(program)
      .on("message", (message: FromThread) => this.#receive(message))
      .on("error", (error: Error) => this.#fail(deathOf(error)))
      .on("exit", (status) => this.#fail(new Error(`A thread ended with status ${status}`)));
    this.#worker.unref();
  }

  get alive(): boolean {
    return !this.#end;
  }

  /** The number of calls under way. */
  get load(): number {
    return this.#calls.size;
  }

  async call(request: Request, { signal, onProgress }: ControlOptions = {}): Promise<Answer> {
    if (this.#end) throw this.#end;
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    this.#worker.postMessage({ id, request, reports: onProgress !== undefined } satisfies ToThread);
    let abort = () => {};
    return new Promise<Answer>((resolve, reject) => {
      let abandoned = false;
      const abandon = (reason: unknown) => {
        abandoned = true;
        this.#worker.postMessage({ abort: id } satisfies ToThread);
        reject(reason);
      };
      abort = () => abandon(signal?.reason);
      signal?.addEventListener("abort", abort);
      const report = (done: number) => {
        try {
          if (!abandoned) onProgress?.(done);
        } catch (error) {
          abandon(error);
        }
      };
      this.#calls.set(id, { resolve, reject, onProgress: report });
      this.#worker.ref();
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  /** Only for a thread in which the native runtime is idle. */
  async stop(): Promise<void> {
    await this.#worker.terminate();
  }

  #receive(message: FromThread): void {
    if ("warning" in message) warnOnce(message.warning);
    else if ("done" in message) this.#calls.get(message.id)?.onProgress(message.done);
    else if ("answer" in message) this.#finish(message.id)?.resolve(message.answer as never);
    else {
      const { id, code, error } = message;
      this.#finish(id)?.reject(code ? new ProdropError(code, error.message, error) : error);
    }
  }

  #finish(id: number): Call | undefined {
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    if (this.load === 0) this.#worker.unref();
    return call;
  }

  #fail(error: Error): void {
    this.#end ??= error;
    for (const { reject } of this.#calls.values()) reject(this.#end);
    this.#calls.clear();
  }
}

function startWorker(program: string): Worker {
  // Not a `new URL`, which bundlers take for a file to import.
  const here = fileURLToPath(import.meta.url);
  const path = join(dirname(here), program + extname(here));
  const options = {
    // The caller's flags, such as --input-type, are for the caller's own program.
    execArgv: [],
    // A table is freed only when its small wrapper is collected, so collections must come often.
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
  };
  if (extname(path) !== ".ts") return new Worker(path, options);
  return new Worker(join(dirname(here), "from-sources.mjs"), { ...options, workerData: pathToFileURL(path).href });
}

function deathOf(cause: NodeJS.ErrnoException): Error {
  if (cause.code === "ERR_WORKER_OUT_OF_MEMORY") {
    const problem = "prodrop ran out of memory. Load it again, and split the text or raise --max-old-space-size.";
    return new ProdropError("limit-exceeded", problem, { cause });
  }
  if (!cause.code?.endsWith("MODULE_NOT_FOUND")) return cause;
  const problem = `A thread cannot start. ${REINSTALL} The cause: ${cause.message}`;
  return new ProdropError("runtime-unavailable", problem, { cause });
}

export const REINSTALL = "Install prodrop again (in a clone, run npm run build), and keep it out of any server bundle.";

/** The port to the `Thread` that started this one, if one did. */
let owner: MessagePort | undefined;
const warned = new Set<string>();

/** Warns on the thread that called prodrop, where its listeners are. */
export function warnOnce(warning: string): void {
  if (warned.has(warning)) return;
  warned.add(warning);
  if (owner) owner.postMessage({ warning } satisfies FromThread);
  else process.emitWarning(warning, "ProdropWarning");
}

/** `moved` names the buffers of an answer, which are handed over and not copied. */
export function answerCalls<Request, Answer>(
  perform: (request: Request, control: ControlOptions) => Promise<Answer>,
  moved: (answer: Answer) => ArrayBuffer[],
): void {
  const port = parentPort as MessagePort;
  owner = port;
  const underWay = new Map<number, AbortController>();
  const send = (message: FromThread, buffers?: ArrayBuffer[]) => port.postMessage(message, buffers);
  port.on("message", async (message: ToThread) => {
    if ("abort" in message) return underWay.get(message.abort)?.abort(new Error("Abandoned"));
    const { id, request, reports } = message;
    const controller = new AbortController();
    underWay.set(id, controller);
    const onProgress = reports ? (done: number) => send({ id, done }) : undefined;
    try {
      const answer = await perform(request as Request, { signal: controller.signal, onProgress });
      send({ id, answer }, moved(answer));
    } catch (error) {
      send({ id, error: error as Error, code: error instanceof ProdropError ? error.code : undefined });
    } finally {
      underWay.delete(id);
    }
  });
}
