import { createPipeline, type BrowserOptions as LoadOptions } from "./browser-pipeline.js";
import { createResolver, type Resolver } from "./library.js";

export * from "./public.js";
export type { LoadOptions };

/** Downloads the model and runs it on WebAssembly. Load once, best in a worker, and keep the resolver. */
export async function load(options: LoadOptions): Promise<Resolver> {
  const pipeline = createPipeline(options);
  await pipeline.model();
  return createResolver(pipeline);
}
