import type { Link } from "../resolve/resolver.js";
import type { Mention } from "./mention.js";
import type { ParsedText } from "./syntax.js";

/** An entity with its mentions, in text order. */
export interface Chain {
  readonly id: number;
  readonly name: string | null;
  readonly mentions: readonly Mention[];
  readonly parts?: readonly number[];
}

/** A link followed to its end: its antecedent and alternatives are noun phrases. */
export interface FollowedLink extends Link {
  readonly chain: Chain;
}

/** Everything known of a text, syntax included. Formats, rewriting and scoring read this; `Document` is its summary. */
export interface ResolvedText extends ParsedText {
  readonly links: readonly FollowedLink[];
  /** Entities that a pronoun refers to or that have several mentions, and their parts; `chains[id].id === id`. */
  readonly chains: readonly Chain[];
}
