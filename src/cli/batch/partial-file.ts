import { open, readFile, rename, rm, stat } from "node:fs/promises";
import { ProdropError } from "../../core/errors.js";
import { modeOf, writeOutput } from "../output.js";
import { inTheWay } from "../output-guard.js";
import { warn } from "../report.js";
import { Tally } from "./tally.js";

/** How far an interrupted run had come. */
export interface Checkpoint {
  /** Stands for the command, its options, the model and prodrop's version. */
  readonly fingerprint: string;
  readonly pieces: number;
  readonly inputDigest: string;
  readonly documents: number;
  readonly failures: number;
  readonly outputBytes: number;
}

export interface Destination {
  /** Set when output continues from an earlier run. */
  readonly resumed?: Checkpoint;
  /** What that run wrote. */
  earlierLines?(): AsyncIterable<string>;
  /** `tally` includes the input that gave `text`. */
  write(text: string, tally: Tally): Promise<void>;
  /** With `ending`, the output is whole. */
  finish(ending: string): Promise<void>;
  /** The output is of no use, now or to a later run. */
  discard(): Promise<void>;
}

const CHECKPOINT_EVERY_MS = 1000;

export function cannotResume(reason: string): ProdropError {
  return new ProdropError("invalid-input", `Cannot resume: ${reason}. Leave out --resume to start again.`);
}

const sizeOf = async (path: string) => (await stat(path).catch(() => undefined))?.size;

/** The checkpoint of an earlier run. It is written before the partial file, so one that lacks it is not ours. */
async function readCheckpoint(path: string, partial: string): Promise<Checkpoint | undefined> {
  if ((await sizeOf(path)) === undefined) {
    if ((await sizeOf(partial)) !== undefined) throw inTheWay(partial);
    return undefined;
  }
  const checkpoint: Checkpoint | null = await readFile(path, "utf8")
    .then(JSON.parse)
    .catch(() => null);
  if (!checkpoint || ![checkpoint.pieces, checkpoint.outputBytes].every(Number.isSafeInteger)) throw inTheWay(path);
  return checkpoint;
}

async function resumable(
  checkpoint: Checkpoint,
  partial: string,
  fingerprint: string,
): Promise<Checkpoint | undefined> {
  const written = await sizeOf(partial);
  if (written === undefined || checkpoint.pieces === 0) return undefined;
  if (checkpoint.fingerprint !== fingerprint) {
    throw cannotResume("the interrupted run had other options, another model or another version of prodrop");
  }
  if (written < checkpoint.outputBytes) throw cannotResume(`${partial} has been cut short`);
  return checkpoint;
}

/** The files that stand beside `target` while it is written. */
export const companionsOf = (target: string) => [`${target}.partial`, `${target}.checkpoint`] as const;

/**
 * Output grows in `TARGET.partial`, which takes the target's name when it is whole. `TARGET.checkpoint` says how much
 * of it is on the disk and which input that came from, so nothing depends on how the process ends.
 */
export async function openPartialFile(target: string, fingerprint: string, resume: boolean): Promise<Destination> {
  const [partial, checkpointFile] = companionsOf(target);
  const save = ({ pieces, documents, failures, digest: inputDigest }: Tally, outputBytes: number) => {
    const checkpoint: Checkpoint = { fingerprint, pieces, inputDigest, documents, failures, outputBytes };
    return writeOutput(`${JSON.stringify(checkpoint)}\n`, checkpointFile);
  };
  const earlier = await readCheckpoint(checkpointFile, partial);
  const resumed = resume && earlier ? await resumable(earlier, partial, fingerprint) : undefined;
  if (!resumed) {
    if (earlier?.pieces && !resume) warn(`Starting ${target} again. With --resume, an interrupted run continues.`);
    await rm(partial, { force: true });
    await save(new Tally(), 0);
  }
  const handle = await open(partial, "a", await modeOf(target));
  let outputBytes = resumed?.outputBytes ?? 0;
  if (resumed) await handle.truncate(outputBytes);
  let nextCheckpoint = 0;

  const append = async (text: string) => {
    await handle.appendFile(text);
    outputBytes += Buffer.byteLength(text);
  };
  /** Flushes the file, and makes sure that it holds this run's output and no other's. */
  const sync = async () => {
    await handle.sync();
    const [own, named] = await Promise.all([handle.stat(), stat(partial).catch(() => undefined)]);
    if (own.ino === named?.ino && own.size === outputBytes) return;
    throw new ProdropError("invalid-input", `Another run is writing ${target}. Give each run its own --output.`);
  };

  return {
    resumed,
    async *earlierLines() {
      yield* (await open(partial)).readLines();
    },
    async write(text, tally) {
      await append(text);
      if (tally.pieces === 0 || Date.now() < nextCheckpoint) return;
      await sync();
      await save(tally, outputBytes);
      nextCheckpoint = Date.now() + CHECKPOINT_EVERY_MS;
    },
    async finish(ending) {
      await append(ending);
      await sync();
      await handle.close();
      await rename(partial, target);
      await rm(checkpointFile, { force: true });
    },
    async discard() {
      await handle.close();
      await rm(partial, { force: true });
      await rm(checkpointFile, { force: true });
    },
  };
}
