import * as v from "valibot";
import { createPipeline, type BrowserOptions as LoadOptions } from "./browser-pipeline.js";
import { check, type EntriesOf, fields } from "./core/schema.js";
import { loadResolver, type Resolver } from "./library.js";
import { CONTROL_FIELDS } from "./options.js";

export * from "./public.js";
export type { LoadOptions };

const address = (wanted: string) => v.union([v.pipe(v.string(), v.nonEmpty(wanted)), v.instance(URL)], wanted);
const LOAD_OPTIONS = fields({
  model: address('the address where the package\'s models/ folder is served: load({ model: "/models/" })'),
  wasm: v.optional(address("the address of ort-wasm-simd-threaded.wasm")),
  onProgress: CONTROL_FIELDS.onProgress,
} satisfies EntriesOf<LoadOptions>);

/** Downloads the model and runs it on WebAssembly. Load once, best in a worker, and keep the resolver. */
export async function load(options: LoadOptions): Promise<Resolver> {
  // Named even when it is missing, so that the message is its own.
  return loadResolver(createPipeline(check(LOAD_OPTIONS, { ...options, model: options?.model })));
}
