import type { InferenceSession, Tensor } from "onnxruntime-common";
import PQueue from "p-queue";
import { ProdropError } from "../../core/errors.js";
import { type Network, type Networks, openModelFile, type ReadModelFile, type Table } from "./runtime.js";

/** The part of ONNX Runtime that its Node and web builds share. */
export interface OnnxRuntime {
  readonly InferenceSession: typeof InferenceSession;
  readonly Tensor: typeof Tensor;
}

export interface SessionSettings {
  readonly options?: InferenceSession.SessionOptions;
  /** Options by which the runtime finds `encoder.bin` itself. Without them it is handed the bytes. */
  readonly findsWeights?: InferenceSession.SessionOptions | undefined;
  /** What to do about a runtime that cannot start. */
  readonly remedy: string;
  /** Gives a faster encoder to use in place of this one. */
  readonly hasten?: ((encoder: Network) => Network) | undefined;
}

/** All of the WebAssembly build's sessions share one stack, so two calls at once, to any of them, corrupt it. */
const calls = new PQueue({ concurrency: 1 });

/** Opens a model's networks on this thread. */
export async function openNetworks(
  onnx: OnnxRuntime,
  read: ReadModelFile,
  { options, findsWeights, remedy, hasten = (encoder) => encoder }: SessionSettings,
): Promise<Networks> {
  const sessions: InferenceSession[] = [];
  const release = async () => {
    for (const session of sessions.splice(0)) await calls.add(() => session.release());
  };
  const open = (name: "encoder" | "tagger" | "linker", own?: InferenceSession.SessionOptions) =>
    openModelFile(read, `${name}.onnx`, async (bytes) => {
      const all = { logSeverityLevel: 3, ...options, ...own } as const;
      const session = await calls.add(() => onnx.InferenceSession.create(bytes, all));
      sessions.push(session);
      return asNetwork(onnx, session);
    });
  try {
    const weights = findsWeights ?? { externalData: [{ path: "encoder.bin", data: await read("encoder.bin") }] };
    const encoder = hasten(await open("encoder", weights));
    const [tagger, linker] = [await open("tagger"), await open("linker")];
    const analyser: Network = async ({ slots, ...inputs }) => {
      const states = (await encoder(inputs)).states as Float32Array;
      const [pieces] = inputs.pieces as Table;
      return tagger({ states: [states, states.length / pieces.length], slots: slots as Table });
    };
    return { analyser, linker, release };
  } catch (error) {
    await release();
    // The runtime starts with the first session, so its own failure comes disguised as the model's.
    const { cause } = error as Error;
    throw cause instanceof Error && cause.message.startsWith("no available backend")
      ? runtimeFailure(cause, remedy)
      : error;
  }
}

export function runtimeFailure(cause: Error, remedy: string): ProdropError {
  return new ProdropError("runtime-unavailable", `ONNX Runtime cannot start. ${remedy} The cause: ${cause.message}`, {
    cause,
  });
}

export function asNetwork(onnx: OnnxRuntime, session: InferenceSession): Network {
  return async (inputs) => {
    const feeds = Object.entries(inputs).map(([name, [data, columns]]) => {
      const type = data instanceof Float32Array ? "float32" : "int32";
      return [name, new onnx.Tensor(type, data, columns ? [data.length / columns, columns] : [data.length])];
    });
    const outputs = await calls.add(() => session.run(Object.fromEntries(feeds)));
    return Object.fromEntries(Object.entries(outputs).map(([name, tensor]) => [name, tensor.data as Float32Array]));
  };
}
