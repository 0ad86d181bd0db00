import type { Mention } from "../../core/mention.js";
import type { Word } from "../../core/syntax.js";
import { child, parent, predicateOf } from "../../core/tree.js";

/** The analyser gives each word four vectors of this width. A mention's is the sum of two, from two words. */
export const MENTION_WIDTH = 256;
const VIEWS = { head: 0, subject: 1, possessor: 2, governor: 3 } as const;

/** Which view of its head word a mention takes, and the word that says what it does: its verb, its noun, its _and_. */
export function vectorSources(mention: Mention): { view: number; governor: Word } {
  const { kind, role, sentence, head, conjuncts } = mention;
  if (kind === "zero" && role === "subject") return { view: VIEWS.subject, governor: predicateOf(sentence, head) };
  const last = conjuncts?.at(-1)?.head;
  const governor = last ? (child(sentence, last, "cc") ?? last) : (parent(sentence, head) ?? head);
  return { view: kind === "zero" ? VIEWS.possessor : VIEWS.head, governor };
}

export function mentionVector(mention: Mention, viewsOf: (word: Word) => Float32Array): Float32Array {
  const { view, governor } = vectorSources(mention);
  const vector = viewsOf(mention.head).slice(view * MENTION_WIDTH, (view + 1) * MENTION_WIDTH);
  const added = viewsOf(governor).subarray(VIEWS.governor * MENTION_WIDTH);
  for (let index = 0; index < MENTION_WIDTH; index++)
    vector[index] = (vector[index] as number) + (added[index] as number);
  return vector;
}
