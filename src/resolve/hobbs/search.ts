import { type Node, nounPhrasesBelow } from "../../core/constituents.js";
import type { HobbsAction, HobbsStepName } from "../../core/explanation/search.js";

/** One thing that a search does. It only proposes: whether a proposal fits is judged elsewhere. */
export interface Move {
  readonly step: HobbsStepName;
  readonly action: HobbsAction;
  readonly node: Node;
}

/** Searches are lazy, and are abandoned once enough proposals have been accepted. */
export type Search = Generator<Move, void>;

/** What a search is given. */
export interface Scene {
  /** The pronoun's own noun phrase, or its leaf if it is a possessive. */
  readonly pronoun: Node;
  /** The trees of the sentences before, latest first. */
  readonly earlier: readonly Node[];
  /** Whether any proposal has been accepted yet. */
  readonly answered: () => boolean;
}

export function move(step: HobbsStepName, action: HobbsAction, node: Node): Move {
  return { step, action, node };
}

export function* propose(step: HobbsStepName, candidates: readonly Node[]): Search {
  for (const candidate of candidates) yield move(step, "propose", candidate);
}

export function* searchEarlierSentences(step: HobbsStepName, { earlier }: Scene): Search {
  for (const tree of earlier) {
    yield move(step, "search-sentence", tree);
    yield* propose(step, nounPhrasesBelow(tree));
  }
}
