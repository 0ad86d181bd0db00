import type { InferenceSession, Tensor } from "onnxruntime-web";
import PQueue from "p-queue";
import { ProdropError } from "../../core/errors.js";
import type { Calibration } from "./calibration.js";
import type { Labels } from "./labels.js";
import { LemmaRules } from "./lemma-rules.js";
import { PieceVocabulary } from "./pieces.js";

/** The part of ONNX Runtime that its Node and web builds share. */
export interface OnnxRuntime {
  readonly InferenceSession: typeof InferenceSession;
  readonly Tensor: typeof Tensor;
}

/** The contents of `model.json`. */
interface Manifest extends Labels {
  readonly formatVersion: number;
  /** Of the encoder's output. */
  readonly width: number;
  /** The most pieces that the encoder reads at once, unless one sentence has more. */
  readonly windowPieces: number;
  readonly calibration: Readonly<Record<string, Calibration>>;
}

/** A table of numbers with its number of columns; none for a plain list. */
type Table = [Float32Array | Int32Array, number?];
/** Gives flat tables. */
export type Network = (inputs: Record<string, Table>) => Promise<Record<string, Float32Array>>;

export interface Model extends Pick<Manifest, "windowPieces" | "calibration"> {
  readonly labels: Labels;
  readonly vocabulary: PieceVocabulary;
  readonly lemmaRules: LemmaRules;
  /** The encoder and the tagger, on one window. */
  readonly analyser: Network;
  readonly linker: Network;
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
export type ModelFile = (typeof MODEL_FILES)[number];

/** Opens a model folder, wherever `read` finds its files. */
export async function openModel(
  runtime: OnnxRuntime | Promise<OnnxRuntime>,
  read: (file: ModelFile) => Promise<Uint8Array>,
  options: InferenceSession.SessionOptions = {},
): Promise<Model> {
  const open = async <T>(file: ModelFile, parse: (bytes: Uint8Array) => T | Promise<T>): Promise<T> => {
    const bytes = await read(file);
    try {
      return await parse(bytes);
    } catch (cause) {
      throw new ProdropError("invalid-model", `The model's ${file} is damaged: ${(cause as Error).message}`, { cause });
    }
  };
  const json = (bytes: Uint8Array) => JSON.parse(new TextDecoder().decode(bytes));
  const manifest: Manifest = await open("model.json", json);
  checkFormat(manifest?.formatVersion);
  const [onnx, weights] = await Promise.all([runtime, read("encoder.bin")]);
  const network = (own: InferenceSession.SessionOptions) => async (bytes: Uint8Array) =>
    asNetwork(onnx, await calls.add(() => onnx.InferenceSession.create(bytes, own)));
  const [encoder, tagger, linker, vocabulary] = await Promise.all([
    open("encoder.onnx", network({ ...options, externalData: [{ path: "encoder.bin", data: weights }] })),
    open("tagger.onnx", network(options)),
    open("linker.onnx", network(options)),
    open("pieces.json", (bytes) => new PieceVocabulary(json(bytes))),
  ]);
  const { width, windowPieces, calibration } = manifest;
  const analyser: Network = async ({ slots, ...inputs }) => {
    const { states } = await encoder(inputs);
    return tagger({ states: [states as Float32Array, width], slots: slots as Table });
  };
  const lemmaRules = new LemmaRules(manifest.lemmaRules, manifest.lexicon);
  return { labels: manifest, windowPieces, calibration, vocabulary, lemmaRules, analyser, linker };
}

function checkFormat(version: number | undefined): void {
  if (version === FORMAT_VERSION) return;
  const problem =
    version === 1
      ? "This model folder is for an older network. Build it again from its labels, with `python training/train.py` and then `python training/export.py` (see docs/training.md), or leave the model out to use the bundled one."
      : `model.json is not of format ${FORMAT_VERSION}. A newer model needs a newer prodrop.`;
  throw new ProdropError("invalid-model", problem);
}

/** All of the WebAssembly build's sessions share one stack, so two calls at once, to any of them, corrupt it. */
const calls = new PQueue({ concurrency: 1 });

function asNetwork(onnx: OnnxRuntime, session: InferenceSession): Network {
  return async (inputs) => {
    const feeds = Object.entries(inputs).map(([name, [data, columns]]) => {
      const type = data instanceof Float32Array ? "float32" : "int32";
      return [name, new onnx.Tensor(type, data, columns ? [data.length / columns, columns] : [data.length])];
    });
    const outputs = await calls.add(() => session.run(Object.fromEntries(feeds)));
    return Object.fromEntries(Object.entries(outputs).map(([name, tensor]) => [name, tensor.data as Float32Array]));
  };
}
