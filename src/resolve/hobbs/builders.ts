// The kinds of node in a tree that is made from a dependency parse.

import { type Node, node } from "../../core/constituents.js";
import type { Mention } from "../../core/mention.js";
import type { Word } from "../../core/syntax.js";

/** Plain words share one leaf, as in the papers' figures. */
export function nbar(members: readonly Node[], head: Word): Node {
  if (members.some((member) => !member.words || member.mention)) return node("Nbar", "Nbar", members, { head });
  return node("Nbar", "Nbar", [], { head, words: members.map((member) => member.head ?? head) });
}

export function np(members: readonly Node[], head?: Word, mention?: Mention, grammaticalCase?: string): Node {
  return node(grammaticalCase ? `NP-${grammaticalCase}` : "NP", "NP", members, {
    head,
    mention,
    case: grammaticalCase,
  });
}

export function branch(label: string, members: readonly Node[], head?: Word): Node {
  return node(label, label === "S" || label === "VP" ? label : "other", members, { head });
}

export function leaf(word: Word, label = word.upos.toLowerCase(), more?: Partial<Node>): Node {
  return node(label, "other", [], { words: [word], head: word, ...more });
}

export function nullPronoun(possessor?: Mention): Node {
  return node("null_pro", "other", [], { words: [], mention: possessor, case: possessor && "gen" });
}
