import { ProdropError } from "../../core/errors.js";
import { openFile } from "../../read/bytes.js";
import { type InputDocument, type InputFormatName, inputFormat, type Origin } from "../input-formats.js";
import { messageOf } from "../report.js";

/** The unit of work: a whole file, or one line of a format that streams. */
export interface Piece extends Origin {
  /** Its position in the run, from 0. */
  readonly index: number;
  readonly format: InputFormatName;
  readonly bytes: Uint8Array;
  readonly encoding: string;
  /** Why a file could not be cut into its records. */
  readonly fault?: string;
}

/** What a task is told of a document's surroundings. */
export interface TaskContext extends Origin {
  /** The one that was named for the input. */
  readonly encoding: string;
  /** Unique in the run: `0`, `1`, `1_1`… */
  readonly key: string;
  /** Whether the run has, or may have, other documents. */
  readonly several: boolean;
  /** Moves the progress bar through a long document, from 0 to 1. */
  readonly onProgress: (fraction: number) => void;
  /** Tells the user of something that is no failure. */
  readonly warn: (message: string) => void;
}

/** Turns one document into its share of the output. */
export type Task = (document: InputDocument, context: TaskContext) => Promise<string>;

/** A module that a command hands to `runBatch`. Each process that does work imports it and creates one task. */
export interface TaskModule<Options = unknown> {
  createTask(options: Options, threads: number): Task | Promise<Task>;
}

/** All that a process needs to work on pieces, as plain data. */
export interface Job {
  /** The URL of a `TaskModule`. */
  readonly module: string;
  readonly options: unknown;
  readonly encoding: string;
  readonly textField?: string;
  readonly severalFiles: boolean;
}

export interface Outcome {
  readonly output: string;
  readonly documents: number;
  /** A message for each document that failed. */
  readonly failures: readonly string[];
  readonly warnings?: readonly string[];
}

export type PieceRunner = (piece: Piece, onProgress?: (fraction: number) => void) => Promise<Outcome>;

export const placeOf = ({ file, line, format }: Piece) => (inputFormat(format).byLine ? `${file}:${line}` : file);

/** A fault that every other document would meet too is thrown on, and ends the run. */
function failure(error: unknown, piece: Piece, place: string): string {
  if (error instanceof ProdropError && ["invalid-option", "invalid-model", "runtime-unavailable"].includes(error.code))
    throw error;
  const message = messageOf(error);
  return message.startsWith(`${piece.file}:`) ? message : `${place}: ${message}`;
}

export async function createPieceRunner(job: Job, threads: number): Promise<PieceRunner> {
  const module: TaskModule = await import(job.module);
  const task = await module.createTask(job.options, threads);

  return async (piece, onProgress) => {
    const { file, line, index, encoding, fault } = piece;
    if (fault) return { output: "", documents: 0, failures: [fault] };
    const format = inputFormat(piece.format);
    let documents: readonly InputDocument[];
    try {
      const { keepsByteOrderMark } = format;
      const opened = await openFile(piece.bytes, placeOf(piece), { encoding, keepsByteOrderMark });
      documents = await format.read(opened, { file, line, textField: job.textField });
    } catch (error) {
      return { output: "", documents: 0, failures: [failure(error, piece, placeOf(piece))] };
    }

    const several = job.severalFiles || format.byLine === true || documents.length > 1;
    const outputs: string[] = [];
    const failures: string[] = [];
    const warnings: string[] = [];
    const warn = (message: string) => void warnings.push(`${placeOf(piece)}: ${message}`);
    for (const [at, document] of documents.entries()) {
      const key = at === 0 ? `${index}` : `${index}_${at}`;
      const advance = (fraction: number) => onProgress?.((at + fraction) / documents.length);
      try {
        outputs.push(await task(document, { file, line, encoding, key, several, onProgress: advance, warn }));
      } catch (error) {
        failures.push(failure(error, piece, documents.length > 1 ? `${file}: ${document.id}` : placeOf(piece)));
      }
      advance(1);
    }
    return { output: outputs.join(""), documents: outputs.length, failures, warnings };
  };
}
