import { open, readFile, rename, rm, stat } from "node:fs/promises";
import { ProdropError } from "../../core/errors.js";
import { writeOutput } from "../output.js";
import { warn } from "../report.js";
import type { Checkpoint, Destination } from "./destination.js";

const CHECKPOINT_EVERY_MS = 1000;

export function cannotResume(reason: string): ProdropError {
  return new ProdropError("invalid-input", `Cannot resume: ${reason}. Leave out --resume to start again.`);
}

const sizeOf = async (path: string) => (await stat(path).catch(() => undefined))?.size;

async function readCheckpoint(path: string, partial: string, fingerprint: string): Promise<Checkpoint | undefined> {
  const written = await sizeOf(partial);
  if (written === undefined || (await sizeOf(path)) === undefined) return undefined;
  const checkpoint: Checkpoint | null = await readFile(path, "utf8")
    .then(JSON.parse)
    .catch(() => null);
  if (!checkpoint || ![checkpoint.pieces, checkpoint.outputBytes].every(Number.isSafeInteger)) {
    throw cannotResume(`${path} is damaged`);
  }
  if (checkpoint.fingerprint !== fingerprint) {
    throw cannotResume("the interrupted run had other options, another model or another version of prodrop");
  }
  if (written < checkpoint.outputBytes) throw cannotResume(`${partial} has been cut short`);
  return checkpoint;
}

/**
 * Output grows in `TARGET.partial`, which takes the target's name when it is whole. `TARGET.checkpoint` says how much
 * of it is on the disk and which input that came from, so nothing depends on how the process ends.
 */
export async function openPartialFile(target: string, fingerprint: string, resume: boolean): Promise<Destination> {
  const [partial, checkpointFile] = [`${target}.partial`, `${target}.checkpoint`];
  const removeBoth = async () => {
    await rm(checkpointFile, { force: true });
    await rm(partial, { force: true });
  };
  const resumed = resume ? await readCheckpoint(checkpointFile, partial, fingerprint) : undefined;
  if (!resumed) {
    if (await sizeOf(checkpointFile)) warn(`Starting ${target} again. With --resume, an interrupted run continues.`);
    await removeBoth();
  }
  const handle = await open(partial, "a", (await stat(target).catch(() => undefined))?.mode);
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
    async write(text, tally) {
      await append(text);
      if (tally.pieces === 0 || Date.now() < nextCheckpoint) return;
      await sync();
      const { pieces, documents, failures, digest: inputDigest } = tally;
      const checkpoint: Checkpoint = { fingerprint, pieces, inputDigest, documents, failures, outputBytes };
      await writeOutput(`${JSON.stringify(checkpoint)}\n`, checkpointFile);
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
      await removeBoth();
    },
  };
}
