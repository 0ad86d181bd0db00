import type { Document, Pronoun } from "../../src/core/document.js";
import { isDoubtful } from "../../src/write/html/text.js";

/** The index of the next doubtful pronoun after `from`, or with `step` -1 the one before it. It wraps round. */
export function nextDoubtful(pronouns: readonly Pronoun[], from: number | undefined, step: 1 | -1): number | undefined {
  const doubtful = pronouns.flatMap((pronoun, index) => (isDoubtful(pronoun) ? index : []));
  if (step === 1) return doubtful.find((index) => index > (from ?? -1)) ?? doubtful[0];
  return doubtful.findLast((index) => index < (from ?? Infinity)) ?? doubtful.at(-1);
}

/** How many pronouns, besides the one that was corrected, refer to another entity than they did. */
export function countFollowers(before: Document, after: Document, corrected: Pronoun): number {
  const keyOf = ({ start, role }: Pronoun) => `${start} ${role}`;
  const names = new Map(before.pronouns.map((pronoun) => [keyOf(pronoun), before.entities[pronoun.entity]?.name]));
  names.delete(keyOf(corrected));
  return after.pronouns.filter(
    (one) => names.has(keyOf(one)) && names.get(keyOf(one)) !== after.entities[one.entity]?.name,
  ).length;
}
