import type { Mention } from "../../core/mention.js";
import type { Sentence, Word } from "../../core/syntax.js";
import { children, parent, predicateOf, relation } from "../../core/tree.js";
import type { GrammaticalFunction } from "../engine/discourse.js";

const FUNCTIONS: Readonly<Record<string, GrammaticalFunction>> = { nsubj: "subject", obj: "object", iobj: "indirect" };
/** A predicate noun's possessor is inside it, and its subject beside it: _Ali onun babası_. */
const INSIDE_PREDICATE = new Set(["nmod", "compound", "amod", "det"]);
/** Dependents that come before the place of a dropped subject: _Ali gelince ∅ gitti_. */
const BEFORE_SUBJECT = new Set(["advcl", "parataxis", "conj", "discourse", "vocative"]);

export function isZeroSubject({ kind, role }: Mention): boolean {
  return kind === "zero" && role === "subject";
}

/** The predicate of a mention's clause, and the noun phrase of that clause that holds the mention, if one does. */
export function locate(
  mention: Mention,
  isPredicate: (word: Word) => boolean,
  phraseAt: (head: Word) => Mention | undefined,
): { predicate: Word; container: Mention | undefined } {
  const { sentence, head } = mention;
  if (isZeroSubject(mention)) return { predicate: predicateOf(sentence, head), container: undefined };
  let container = mention.kind === "zero" ? phraseAt(head) : undefined;
  let word = head;
  for (let above = parent(sentence, word); above && !isPredicate(word); above = parent(sentence, word)) {
    if (!isPredicate(above) || INSIDE_PREDICATE.has(relation(word))) container ??= phraseAt(above);
    word = above;
  }
  return { predicate: word, container };
}

/** The function of a mention that no noun phrase holds. */
export function functionOf(mention: Mention, predicate: Word): GrammaticalFunction {
  const { sentence, head, role } = mention;
  if (isZeroSubject(mention)) return "subject";
  if (role === "possessor") return "modifier";
  if (head === predicate) return "predicate";
  const argument = FUNCTIONS[relation(head)];
  if (argument) return argument === "subject" && /^(var|yok)$/.test(predicate.lemma) ? "existential" : argument;
  if (head.feats.Case === "Dat") return "indirect";
  return sentence.words[head.id]?.form === "," ? "adverbial" : "oblique";
}

/**
 * Sorts mentions as they are read. A dropped subject goes where it would be written, so that in _∅ annesini aradı_ it is
 * there for the possessor; of two in one place, that of the outer clause, whose verb is the later, goes first.
 */
export function inReadingOrder(mentions: readonly Mention[]): Mention[] {
  const placed = mentions.map((mention) => {
    const { sentence, head, conjuncts } = mention;
    if (isZeroSubject(mention))
      return { mention, at: subjectSlot(sentence, predicateOf(sentence, head)), turn: -head.id };
    return { mention, at: conjuncts?.at(-1)?.head.id ?? head.id, turn: conjuncts ? 1 : 0 };
  });
  return placed.sort((a, b) => a.at - b.at || a.turn - b.turn).map(({ mention }) => mention);
}

/** The id of the word before which the predicate's subject would stand. */
function subjectSlot(sentence: Sentence, predicate: Word): number {
  const before = children(sentence, predicate).filter(({ id, upos }) => id < predicate.id && upos !== "PUNCT");
  let first = before[before.findLastIndex((word) => BEFORE_SUBJECT.has(relation(word))) + 1];
  if (!first) return predicate.id;
  for (let left = children(sentence, first)[0]; left && left.id < first.id; left = children(sentence, first)[0]) {
    first = left;
  }
  return first.id;
}
