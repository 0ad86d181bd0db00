import type { Given } from "../core/known.js";
import type { Analysis, Mention } from "../core/mention.js";
import type { Link } from "../core/resolved.js";
import type { Linked } from "./neural/pointers.js";
import type { Settings } from "./settings.js";

export interface Resolution {
  /** Every mention that a link names, in text order: the analysis's own unless the resolver finds its own. */
  readonly mentions: readonly Mention[];
  /** One for each pronoun, in text order. */
  readonly links: readonly Link[];
  /** Sets of mentions known to corefer. Without them, noun phrases are joined by their names and heads. */
  readonly chains?: readonly (readonly Mention[])[];
  /** For a noun phrase that the model joined to an earlier one, the probability of that. */
  readonly joins?: ReadonlyMap<Mention, number> | undefined;
  /** What entities have from outside the text, by their first mentions. */
  readonly given?: ReadonlyMap<Mention, Given>;
}

export interface ResolverContext {
  readonly explain: boolean;
  readonly settings: Settings;
  /** What the linker made of the analysis. Present for resolvers that ask for the model. */
  readonly linked?: Linked;
}

export interface Resolver {
  readonly languages: readonly string[];
  /** What it needs of CoNLL-U input; whatever is missing comes from the model. */
  readonly needs: "tags" | "trees" | "model";
  resolve(analysis: Analysis, context: ResolverContext): Resolution;
}
