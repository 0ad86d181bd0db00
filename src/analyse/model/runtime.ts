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
  readonly calibration: Readonly<Record<string, Calibration>>;
}

type Numbers = Float32Array | Int32Array | Uint8Array;
/** Takes tables of numbers, each with its number of columns (none for a plain list), and gives flat tables. */
export type Network = (inputs: Record<string, [Numbers, number?]>) => Promise<Record<string, Float32Array>>;

export interface Model {
  readonly labels: Labels;
  readonly calibration: Manifest["calibration"];
  readonly vocabulary: PieceVocabulary;
  readonly lemmaRules: LemmaRules;
  readonly analyser: Network;
  readonly resolver: Network;
}

export const MODEL_FILES = ["model.json", "pieces.json", "analyser.onnx", "resolver.onnx"] as const;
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
  if (manifest?.formatVersion !== 1) {
    throw new ProdropError("invalid-model", "model.json is not of format 1. A newer model needs a newer prodrop.");
  }
  const onnx = await runtime;
  const network = (own: InferenceSession.SessionOptions) => async (bytes: Uint8Array) =>
    asNetwork(onnx, await calls.add(() => onnx.InferenceSession.create(bytes, own)));
  const [analyser, resolver, vocabulary] = await Promise.all([
    open("analyser.onnx", network(options)),
    // A second pool of threads would spin on the cores that the analyser's needs.
    open("resolver.onnx", network({ ...options, intraOpNumThreads: 1 })),
    open("pieces.json", (bytes) => new PieceVocabulary(json(bytes))),
  ]);
  const lemmaRules = new LemmaRules(manifest.lemmaRules, manifest.lexicon);
  return { labels: manifest, calibration: manifest.calibration, vocabulary, lemmaRules, analyser, resolver };
}

/** All of the WebAssembly build's sessions share one stack, so two calls at once, to any of them, corrupt it. */
const calls = new PQueue({ concurrency: 1 });

function asNetwork(onnx: OnnxRuntime, session: InferenceSession): Network {
  return async (inputs) => {
    const feeds = Object.entries(inputs).map(([name, [data, columns]]) => {
      const type = data instanceof Float32Array ? "float32" : data instanceof Int32Array ? "int32" : "uint8";
      return [name, new onnx.Tensor(type, data, columns ? [data.length / columns, columns] : [data.length])];
    });
    const outputs = await calls.add(() => session.run(Object.fromEntries(feeds)));
    return Object.fromEntries(Object.entries(outputs).map(([name, tensor]) => [name, tensor.data as Float32Array]));
  };
}
