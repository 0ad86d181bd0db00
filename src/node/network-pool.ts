import { resolve } from "node:path";
import type { Network, Networks, Outputs, Tables } from "../analyse/model/runtime.js";
import type { ModelPaths } from "./model-files.js";
import { Thread } from "./thread.js";

/** A thread holds its next window as it works on one, so that it never waits for a busy caller. */
const DEPTH = 2;
/** Loading a model costs as much as a few windows, so one that finds no thread idle is no reason for another. */
const DELAYS_WORTH_A_THREAD = 2;

type Run = { readonly network: "analyser" | "linker"; readonly inputs: Tables };
export type NetworkRequest = { readonly open: ModelPaths } | Run | "release";
type NetworkThread = Thread<NetworkRequest, Outputs>;

/** A model's networks on up to `size` threads, each with its own copy. All but the first start as work piles up. */
export async function pooledNetworks(paths: ModelPaths, size: number): Promise<Networks> {
  // A later thread may start in another working directory.
  const absolute = Object.fromEntries(Object.entries(paths).map(([file, path]) => [file, resolve(path)]));
  const pool = new Pool(absolute as ModelPaths, size);
  await pool.grow();
  const network = (name: Run["network"]): Network =>
    Object.assign((inputs: Tables) => pool.run({ network: name, inputs }), { ahead: DEPTH * size });
  return { analyser: network("analyser"), linker: network("linker"), release: () => pool.release() };
}

class Pool {
  #threads: NetworkThread[] = [];
  #starting = 0;
  #delays = 0;
  readonly #waiting: { readonly run: Run; readonly settle: (outputs: Promise<Outputs>) => void }[] = [];
  readonly #underWay = new Set<Promise<unknown>>();

  constructor(
    private readonly paths: ModelPaths,
    private size: number,
  ) {}

  grow(): Promise<void> {
    return this.#track(this.#start());
  }

  run(run: Run): Promise<Outputs> {
    const outputs = new Promise<Outputs>((settle) => this.#waiting.push({ run, settle }));
    const isDelayed = this.#threads.every(({ load }) => load > 0);
    if (isDelayed && ++this.#delays >= DELAYS_WORTH_A_THREAD) this.#growIfAllowed();
    this.#dispatch();
    return this.#track(outputs);
  }

  async release(): Promise<void> {
    // An abandoned call may have left windows behind.
    while (this.#underWay.size > 0) await Promise.allSettled(this.#underWay);
    const living = this.#threads.splice(0).filter(({ alive }) => alive);
    await Promise.all(living.map((thread) => thread.call("release").finally(() => thread.stop())));
  }

  async #start(): Promise<void> {
    const thread: NetworkThread = new Thread("network-worker");
    this.#starting++;
    try {
      await thread.call({ open: this.paths });
      this.#threads.push(thread);
    } catch (error) {
      await thread.stop();
      throw error;
    } finally {
      this.#starting--;
    }
  }

  #growIfAllowed(): void {
    if (this.#threads.length + this.#starting >= this.size) return;
    this.#delays = 0;
    this.grow().then(
      () => this.#dispatch(),
      (error) => {
        // The others can do the work without it.
        const others = this.#threads.length + this.#starting;
        if (others > 0) this.size = others;
        else for (const { settle } of this.#waiting.splice(0)) settle(Promise.reject(error));
      },
    );
  }

  #dispatch(): void {
    this.#threads = this.#threads.filter(({ alive }) => alive);
    for (let next = this.#waiting[0]; next; next = this.#waiting[0]) {
      const [thread] = this.#threads.toSorted((a, b) => a.load - b.load);
      if (!thread) this.#growIfAllowed();
      if (!thread || thread.load >= DEPTH) return;
      this.#waiting.shift();
      next.settle(thread.call(next.run).finally(() => this.#dispatch()));
    }
  }

  #track<Result>(work: Promise<Result>): Promise<Result> {
    this.#underWay.add(work);
    return work.finally(() => this.#underWay.delete(work));
  }
}
