// The program of a worker process. It loads the model, and then does one job at a time.
import { ProdropError } from "../core/errors.js";
import { loadResolver } from "../library.js";
import { createPipeline } from "../node.js";
import { perform } from "./operations.js";
import type { FromWorker, ToWorker } from "./worker-process.js";

const send = (message: FromWorker) => void process.send?.(message);

function sendError(error: Error): void {
  const code = error instanceof ProdropError ? error.code : undefined;
  send({ type: "error", code, message: error.message, stack: error.stack });
}

// These may reach the whole process group, but the server still wants the answer that it is waiting for.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
for (const event of ["disconnect", "error"]) process.on(event, () => process.exit());

const resolver = await loadResolver(createPipeline(JSON.parse(process.argv[2] ?? "{}"))).catch(sendError);
if (resolver) {
  let current = new AbortController();
  process.on("message", (message: ToWorker) => {
    if (message === "abort") return current.abort();
    current = new AbortController();
    send({ type: "taken" });
    perform(resolver, message, current.signal)
      // As JSON, so that the server's own thread need not serialise a long document.
      .then((answer) => send({ type: "answer", json: JSON.stringify(answer) }))
      .catch(sendError);
  });
  send({ type: "answer", json: "" });
}
