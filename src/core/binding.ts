import type { Mention } from "./mention.js";
import type { Sentence, Word } from "./syntax.js";
import { dominates, parent, predicateOf, relation } from "./tree.js";

/** The head of the clause or phrase that the pronoun is an argument of. */
export function governorOf({ kind, sentence, head }: Mention): Word {
  return kind === "zero" ? predicateOf(sentence, head) : (parent(sentence, head) ?? head);
}

/** Whether the word heads the main clause, or one set beside it. */
export function headsMainClause(sentence: Sentence, word: Word): boolean {
  let node: Word | undefined = word;
  while (node && ["conj", "parataxis"].includes(relation(node))) node = parent(sentence, node);
  return node?.head === 0;
}

export function isMainSubject(pronoun: Mention): boolean {
  return pronoun.role === "subject" && headsMainClause(pronoun.sentence, governorOf(pronoun));
}

/** Whether a name at `other` would have to be someone else: _dijo que Ana vendría_, _Selim'in yüzünü yıkadı_. */
export function binds(pronoun: Mention, other: Mention): boolean {
  if (pronoun === other || pronoun.role === "possessor") return false;
  const [governor, otherGovernor] = [governorOf(pronoun), governorOf(other)];
  if (isMainSubject(other)) return isMainSubject(pronoun) && pronoun.start < other.start;
  if (governor === otherGovernor && other.role === "subject") return false;
  // A subject also holds for the verbs joined to its own, whichever of them the tree puts on top.
  return isMainSubject(pronoun) || dominates(pronoun.sentence, governor, otherGovernor);
}

/** The noun that a relative pronoun's clause describes. */
export function relativeClauseHead({ sentence, head }: Mention): Word | undefined {
  for (let word = parent(sentence, head); word; word = parent(sentence, word)) {
    if (relation(word) === "acl") return parent(sentence, word);
  }
  return undefined;
}
