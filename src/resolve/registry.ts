import { centering, lappinLeass, proximity, statistical } from "./baselines/baselines.js";
import { hobbs, hobbsRanked } from "./hobbs/hobbs.js";
import { neural } from "./neural/neural.js";
import type { Resolver } from "./resolver.js";
import { supar } from "./supar/supar.js";

/** Every resolver, by the name that users give. */
export const RESOLVERS = {
  neural,
  supar,
  hobbs,
  "hobbs-ranked": hobbsRanked,
  "lappin-leass": lappinLeass,
  centering,
  statistical,
  proximity,
} as const satisfies Record<string, Resolver>;

export type ResolverName = keyof typeof RESOLVERS;
