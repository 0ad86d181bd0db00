import { baseline } from "./baselines/baselines.js";
import { readTrees } from "./baselines/read-trees.js";
import type { DiscourseReader } from "./engine/discourse.js";
import { hobbs, hobbsRanked } from "./hobbs/hobbs.js";
import { neural } from "./neural/neural.js";
import type { Resolver } from "./resolver.js";
import { readTags } from "./supar/read-tags.js";
import { supar } from "./supar/supar.js";

/** The baselines get SUPAR's own candidates in a language that it parses, so that only the choice differs. */
const read: DiscourseReader = (analysis, settings) =>
  supar.languages.includes(analysis.language) ? readTags(analysis, settings) : readTrees(analysis);

/** Every resolver, by the name that users give. */
export const RESOLVERS = {
  neural,
  supar,
  hobbs,
  "hobbs-ranked": hobbsRanked,
  "lappin-leass": baseline("lappin-leass", read),
  centering: baseline("centering", read),
  statistical: baseline("statistical", read),
  proximity: baseline("proximity", read),
} as const satisfies Record<string, Resolver>;

export type ResolverName = keyof typeof RESOLVERS;
