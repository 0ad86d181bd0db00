import { ProdropError } from "../../core/errors.js";
import type { Calibration } from "./calibration.js";
import type { Labels } from "./labels.js";
import { LemmaRules } from "./lemma-rules.js";
import { PieceVocabulary } from "./pieces.js";

/** The contents of `model.json`. */
interface Manifest extends Labels {
  readonly formatVersion: number;
  /** The most pieces that the encoder reads at once, unless one sentence has more. */
  readonly windowPieces: number;
  readonly calibration: Readonly<Record<string, Calibration>>;
}

/** A table of numbers with its number of columns; none for a plain list. */
export type Table = [Float32Array | Int32Array, number?];
export type Tables = Record<string, Table>;
/** Flat tables. */
export type Outputs = Record<string, Float32Array>;

export interface Network {
  (inputs: Tables): Promise<Outputs>;
  /** How many runs are worth starting before they are needed. None if it runs on the caller's thread. */
  readonly ahead?: number;
}

export interface Networks {
  /** The encoder and the tagger, on one window. */
  readonly analyser: Network;
  readonly linker: Network;
  /** Frees their memory, which lies outside the garbage collector's sight. */
  release(): Promise<void>;
}

export interface Model extends Networks, Pick<Manifest, "windowPieces" | "calibration"> {
  readonly labels: Labels;
  readonly vocabulary: PieceVocabulary;
  readonly lemmaRules: LemmaRules;
}

const FORMAT_VERSION = 2;
export const MODEL_FILES = [
  "model.json",
  "pieces.json",
  "encoder.onnx",
  "encoder.bin",
  "tagger.onnx",
  "linker.onnx",
] as const;
/** The encoder in operators that WebGPU has, on the same weights. Only the page reads it, and does without. */
export const GPU_GRAPH = "encoder-gpu.onnx";
export type ModelFile = (typeof MODEL_FILES)[number];
export type ReadModelFile = (file: ModelFile) => Promise<Uint8Array>;

/** Opens a model, wherever `read` finds its files, while its networks are opening. */
export async function openModel(read: ReadModelFile, opening: Promise<Networks>): Promise<Model> {
  // The manifest's fault is told first: an old folder also lacks the networks' files.
  const [description, networks] = await Promise.allSettled([readDescription(read), opening]);
  if (description.status === "rejected") {
    if (networks.status === "fulfilled") await networks.value.release();
    throw description.reason;
  }
  return { ...description.value, ...(await opening) };
}

/** All of a model but its networks. It refuses a model of another format. */
export async function readDescription(read: ReadModelFile): Promise<Omit<Model, keyof Networks>> {
  const json = (bytes: Uint8Array) => JSON.parse(new TextDecoder().decode(bytes));
  const manifest: Manifest = await openModelFile(read, "model.json", json);
  checkFormat(manifest?.formatVersion);
  const vocabulary = await openModelFile(read, "pieces.json", (bytes) => new PieceVocabulary(json(bytes)));
  const lemmaRules = new LemmaRules(manifest.lemmaRules, manifest.lexicon);
  const { windowPieces, calibration } = manifest;
  return { labels: manifest, windowPieces, calibration, vocabulary, lemmaRules };
}

export async function openModelFile<Opened>(
  read: ReadModelFile,
  file: ModelFile,
  open: (bytes: Uint8Array) => Opened | Promise<Opened>,
): Promise<Opened> {
  const bytes = await read(file);
  try {
    return await open(bytes);
  } catch (cause) {
    const damaged = file === "encoder.onnx" ? "encoder.onnx or encoder.bin" : file;
    const problem = `The model's ${damaged} is damaged: ${(cause as Error).message}`;
    throw new ProdropError("invalid-model", problem, { cause });
  }
}

function checkFormat(version: number | undefined): void {
  if (version === FORMAT_VERSION) return;
  const problem =
    version === 1
      ? "This model folder is for an older network. Build it again from its labels, with `npm run adapt -- LABELS --output FOLDER` in a clone (see docs/training.md), or leave the model out to use the bundled one."
      : `model.json is not of format ${FORMAT_VERSION}. A newer model needs a newer prodrop.`;
  throw new ProdropError("invalid-model", problem);
}
