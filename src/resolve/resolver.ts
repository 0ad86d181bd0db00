import type { Explanation } from "../core/explanation/explanation.js";
import type { Analysis, Mention } from "../core/mention.js";
import type { Settings } from "./settings.js";

export interface Choice {
  /** A noun phrase, or another pronoun, whose own link is then followed. */
  readonly antecedent: Mention;
  /** `null` from a rule-based resolver. */
  readonly confidence: number | null;
}

/** The answer for one pronoun. */
export interface Link {
  readonly pronoun: Mention;
  /** `null` when nothing in the text fits. */
  readonly antecedent: Mention | null;
  readonly confidence: number | null;
  /** The runners-up, best first. */
  readonly alternatives: readonly Choice[];
  readonly explanation?: Explanation;
}

export interface Resolution {
  /** Every mention that a link names, in text order: the analysis's own unless the resolver finds its own. */
  readonly mentions: readonly Mention[];
  /** One for each pronoun, in text order. */
  readonly links: readonly Link[];
  /** Sets of mentions known to corefer. Without them, noun phrases are joined by their names and heads. */
  readonly chains?: readonly (readonly Mention[])[];
}

export interface ResolverContext {
  readonly explain: boolean;
  readonly settings: Settings;
  /**
   * The learned model's probability that a pronoun refers to a mention's entity, for the analysis's own mentions.
   * Present for resolvers that ask for the model.
   */
  readonly probability?: (pronoun: Mention, candidate: Mention) => number;
  /** The learned model's own answer, likewise. */
  readonly learned?: Resolution;
}

export interface Resolver {
  readonly languages: readonly string[];
  /** What it needs of CoNLL-U input; whatever is missing comes from the model. */
  readonly needs: "tags" | "trees" | "model";
  resolve(analysis: Analysis, context: ResolverContext): Resolution;
}
