// A thread with an encoder and nothing else.
import { readFile } from "node:fs/promises";
import { InferenceSession, Tensor } from "onnxruntime-node";
import type { Tables } from "../../src/analyse/model/runtime.js";
import type { ModelPaths } from "../../src/node/model-files.js";
import { answerCalls } from "../../src/node/thread.js";

export type EncoderRequest = { readonly open: ModelPaths } | { readonly window: Tables };

let session: InferenceSession;

async function perform(request: EncoderRequest): Promise<void> {
  if ("open" in request) {
    const externalData = [{ path: "encoder.bin", data: await readFile(request.open["encoder.bin"]) }];
    const graph = await readFile(request.open["encoder.onnx"]);
    session = await InferenceSession.create(graph, { intraOpNumThreads: 1, externalData });
    return;
  }
  const feed = (name: string) => [name, new Tensor("int32", request.window[name]?.[0] as Int32Array)];
  await session.run(Object.fromEntries(session.inputNames.map(feed)));
}

answerCalls(perform, () => []);
