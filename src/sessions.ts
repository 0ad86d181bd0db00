import type { InferenceSession } from "onnxruntime-web";
import type { OnnxRuntime } from "./analyse/model/runtime.js";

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
