import { hobbs, hobbsRanked } from "./hobbs/hobbs.js";
import { neural } from "./neural/neural.js";
import type { Resolver } from "./resolver.js";

/** Every resolver, by the name that users give. */
export const RESOLVERS = {
  neural,
  hobbs,
  "hobbs-ranked": hobbsRanked,
} as const satisfies Record<string, Resolver>;

export type ResolverName = keyof typeof RESOLVERS;
