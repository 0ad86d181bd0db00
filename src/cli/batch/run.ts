import { Readable } from "node:stream";
import { printable } from "../../write/terminal/text.js";
import { STDIN } from "../input.js";
import { isStandardOutput, isTerminal } from "../output.js";
import { EXIT, warn } from "../report.js";
import { openDestination } from "./destination.js";
import { type Checkpoint, cannotResume } from "./partial-file.js";
import { type InputFlags, readPieces, surveyFiles } from "./pieces.js";
import { ProgressBar } from "./progress.js";
import { createScheduler } from "./scheduler.js";
import { Tally } from "./tally.js";
import type { Job, Outcome, Piece } from "./task.js";

/** How many pieces may be read ahead for each job, so that one slow document does not idle the other cores. */
const PIECES_AHEAD = 16;

/** The values of `batchOptions()`, `--from`, `--settings`, `--known` and `--model`. */
export interface BatchFlags extends InputFlags {
  readonly output?: string;
  readonly resume?: boolean;
  readonly jobs: number;
  readonly settings?: string;
  readonly known?: string;
  readonly model?: string;
}

export interface BatchTask<Options> {
  /** A module that exports `createTask`: `new URL("./my-task.js", import.meta.url)`. */
  readonly module: URL;
  /** Plain JSON data for `createTask`. A run resumes only with the same. */
  readonly options: Options;
  /** What stands once before and after the documents. */
  readonly frame?: { readonly before: string; readonly after: string };
  /** Sees all of the output in order, whichever process made it, and gives what to write in its place. */
  readonly revise?: (output: string) => string;
}

/** Reads past the input that an interrupted run finished, and checks that it is the same. */
async function skipFinished(pieces: AsyncIterator<Piece>, checkpoint: Checkpoint, tally: Tally): Promise<void> {
  while (tally.pieces < checkpoint.pieces) {
    const { done, value } = await pieces.next();
    if (done) break;
    tally.addInput(value);
  }
  if (tally.digest !== checkpoint.inputDigest) throw cannotResume("the input has changed since the interrupted run");
  tally.documents = checkpoint.documents;
  tally.failures = checkpoint.failures;
  warn(`Resuming after ${tally.documents + tally.failures} of the documents.`);
}

/**
 * Runs a task on every document of `files`, or of standard input, and writes the outputs in input order.
 * A document that fails is reported and left out; the exit status then fails too.
 */
export async function runBatch<Options>(named: readonly string[], flags: BatchFlags, task: BatchTask<Options>) {
  const files = named.length > 0 ? named : [STDIN];
  const { encoding, textField, jobs, output } = flags;
  const total = await surveyFiles(files);
  const job: Job = {
    module: task.module.href,
    options: task.options,
    encoding,
    textField,
    severalFiles: files.length > 1,
  };
  const fingerprint = async () => (await import("./fingerprint.js")).fingerprintOf(job, flags.model);
  const destination = await openDestination(flags, { ...flags, files }, fingerprint);
  const pieces = readPieces(files, flags);
  const tally = new Tally();
  if (destination.resumed) await skipFinished(pieces, destination.resumed, tally);
  if (task.revise) for await (const line of destination.earlierLines?.() ?? []) task.revise(line);

  const bar = new ProgressBar();
  const skipped = tally.bytes;
  const showProgress = (bytes = 0) =>
    bar.update({ done: tally.bytes + bytes, skipped, total, documents: tally.documents });
  const scheduler = createScheduler(job, jobs, (total ?? skipped) - skipped);
  const run = async (piece: Piece) => ({
    piece,
    outcome: await scheduler.run(piece, (fraction) => showProgress(fraction * piece.bytes.length)),
  });
  const write = (text: string) => {
    if (isStandardOutput(output)) bar.clear();
    return destination.write(isTerminal(output) ? printable(text) : text, tally);
  };

  try {
    if (!destination.resumed) await write(task.frame?.before ?? "");
    const results = Readable.from(pieces).map(run, { concurrency: jobs * PIECES_AHEAD });
    for await (const { piece, outcome } of results as AsyncIterable<{ piece: Piece; outcome: Outcome }>) {
      tally.addInput(piece);
      tally.addOutcome(outcome);
      const messages = [...(outcome.warnings ?? []), ...outcome.failures];
      if (messages.length > 0) bar.clear();
      messages.forEach(warn);
      await write(task.revise?.(outcome.output) ?? outcome.output);
      showProgress();
    }
  } catch (error) {
    if (tally.pieces === 0) await destination.discard();
    throw error;
  } finally {
    bar.clear();
    await scheduler.stop();
  }

  const { documents, failures } = tally;
  if (failures > 0) {
    process.exitCode = documents > 0 ? EXIT.incomplete : EXIT.failure;
    if (documents + failures > 1) warn(`${failures} of ${documents + failures} documents failed and were left out.`);
    // A run in which nothing worked must not replace a good file with an empty one.
    if (documents === 0) return destination.discard();
  }
  await destination.finish(task.frame?.after ?? "");
}
