import { createPipeline } from "../src/browser-pipeline.js";
import { ProdropError } from "../src/core/errors.js";
import { hasGpu, openGpuEncoder } from "./gpu/encoder.js";
import { onGpuIfBetter } from "./gpu/trial.js";
import { type FromWorker, inPageTerms, type ToWorker } from "./messages.js";
import { type Listener, Session } from "./work/session.js";

const send = (message: FromWorker) => postMessage(message);

const pipeline = createPipeline(
  {
    model: "model/",
    wasm: "runtime/ort-wasm-simd-threaded.wasm",
    onProgress: (done) => send({ type: "loading", done }),
  },
  (cpu) => onGpuIfBetter(cpu, async () => ((await hasGpu()) ? openGpuEncoder() : undefined)),
);
pipeline.model().then(
  () => send({ type: "loaded" }),
  ({ message }: Error) => send({ type: "broken", message }),
);

function explain(error: Error): string {
  return error instanceof ProdropError && error.code === "unsupported-language"
    ? "This looks like neither Spanish nor Turkish. If it is one of them, choose it under Language."
    : inPageTerms(error.message);
}

const session = new Session(pipeline);
let current = new AbortController();

addEventListener("message", ({ data: { id, request } }: MessageEvent<ToWorker>) => {
  current.abort();
  current = new AbortController();
  if (!request) return;
  const listener: Listener = { signal: current.signal, tell: (news) => send({ type: "news", id, news }) };
  ("download" in request ? session.download(request, listener) : session.answer(request, listener)).then(
    (reply) => send({ type: "reply", id, reply }),
    (error) => send({ type: "refusal", id, message: explain(error) }),
  );
});
