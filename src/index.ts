import { createResolver, type Resolver } from "./library.js";
import { createPipeline, type ModelOptions as LoadOptions } from "./node.js";

export * from "./public.js";
export type { LoadOptions };

/** Loads the model from the package, with no network. Load once, and keep the resolver. */
export async function load(options: LoadOptions = {}): Promise<Resolver> {
  const pipeline = createPipeline(options);
  await pipeline.model();
  return createResolver(pipeline);
}
