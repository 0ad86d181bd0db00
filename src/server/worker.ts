import workerpool from "workerpool";
import { load } from "../index.js";
import type { Resolver } from "../library.js";
import type { ModelOptions } from "../node.js";
import { OPERATIONS, type Operation } from "./operations.js";
import type { ResolveBody } from "./requests.js";

let resolver: Promise<Resolver> | undefined;

// Ctrl-C reaches this process too, but the server still wants the answer that it is waiting for.
process.on("SIGINT", () => {});
process.on("error", () => process.exit(1));

workerpool.worker({
  /** Answers with JSON, so that the server's own thread need not serialise a long document. */
  async run(model: ModelOptions, operation: Operation, body: ResolveBody) {
    resolver ??= load(model);
    return JSON.stringify(await OPERATIONS[operation](await resolver, body));
  },
});
