import * as v from "valibot";
import { check, type EntriesOf, fields } from "./core/schema.js";
import type { Resolver } from "./library.js";
import type { ModelOptions as LoadOptions } from "./node.js";
import { threadedResolver } from "./threaded-resolver.js";

export * from "./public.js";
export type { LoadOptions };

const COUNT = "a whole number above 0";
const LOAD_OPTIONS = fields({
  model: v.optional(v.string('"large", or the path of a model folder, as a string')),
  threads: v.optional(v.pipe(v.number(COUNT), v.integer(COUNT), v.minValue(1, COUNT))),
} satisfies EntriesOf<LoadOptions>);

/** Loads the model from the package, with no network. Load once, and keep the resolver. */
export async function load(options: LoadOptions = {}): Promise<Resolver> {
  return threadedResolver(check(LOAD_OPTIONS, options));
}
