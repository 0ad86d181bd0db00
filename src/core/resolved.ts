import type { Explanation } from "./explanation/explanation.js";
import type { Given } from "./known.js";
import type { Gender, GrammaticalNumber, Mention } from "./mention.js";
import type { AnyLanguage, Language, ParsedText } from "./syntax.js";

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
  /** A mention of each member, where it stands for a group that no one phrase names. */
  readonly parts?: readonly Mention[];
  /** Whether it stands for a person, and of which sex, from a resolver that tells. */
  readonly referent?: Omit<Referent, "number">;
  /** The user said whom it refers to. */
  readonly pinned?: true;
  readonly explanation?: Explanation;
}

export function unlinked(pronoun: Mention): Link {
  return { pronoun, antecedent: null, confidence: null, alternatives: [] };
}

/** An entity with its mentions, in text order. */
export interface Chain {
  readonly id: number;
  readonly name: string | null;
  readonly mentions: readonly Mention[];
  readonly parts?: readonly number[];
  readonly given?: Given;
}

/** A link followed to its end: its antecedent and alternatives are noun phrases. */
export interface FollowedLink extends Link {
  readonly chain: Chain;
}

/** Everything known of a text, syntax included. Formats, rewriting and scoring read this; `Document` is its summary. */
export interface ResolvedText<Code extends AnyLanguage = Language> extends ParsedText<Code> {
  readonly links: readonly FollowedLink[];
  /** Entities that a pronoun refers to or that have several mentions, and their parts; `chains[id].id === id`. */
  readonly chains: readonly Chain[];
  /** Those of no listed entity too. */
  readonly mentions?: readonly Mention[];
  /** For a noun phrase that the model joined to an earlier one, the probability of that. */
  readonly joins?: ReadonlyMap<Mention, number> | undefined;
}

/** What the text tells of an entity; `null` where it tells nothing, or both ways. */
export interface Referent {
  readonly isPerson: boolean | null;
  /** A person's sex, not a noun's class: none for _la víctima_ or _la mesa_. */
  readonly sex: Gender | null;
  readonly number: GrammaticalNumber | null;
}
