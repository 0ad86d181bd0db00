import type { InferenceSession } from "onnxruntime-common";
import type { OnnxRuntime } from "./analyse/model/runtime.js";
import { ProdropError } from "./core/errors.js";

/** The sessions of one model. Their memory lies outside the garbage collector's sight, so it is given back by hand. */
export class Sessions {
  readonly #open: InferenceSession[] = [];

  /** `onnx`, noting each session that is made with it. */
  within({ InferenceSession, Tensor }: OnnxRuntime): OnnxRuntime {
    const create = async (...given: unknown[]) => {
      const session: InferenceSession = await Reflect.apply(InferenceSession.create, InferenceSession, given);
      this.#open.push(session);
      return session;
    };
    return { Tensor, InferenceSession: { create } };
  }

  async release(): Promise<void> {
    for (const session of this.#open.splice(0)) await session.release();
  }
}

export function runtimeFailure(cause: Error, remedy: string): ProdropError {
  return new ProdropError("runtime-unavailable", `ONNX Runtime cannot start. ${remedy} The cause: ${cause.message}`, {
    cause,
  });
}

/** The runtime starts with the first session, so its own failure comes disguised as the model's. */
export function blameRuntime(remedy: string): (error: Error) => never {
  return (error) => {
    const { cause } = error;
    throw cause instanceof Error && cause.message.startsWith("no available backend")
      ? runtimeFailure(cause, remedy)
      : error;
  };
}
