import { type Mention, REFERENT_KINDS } from "../../core/mention.js";
import type { Link } from "../../core/resolved.js";
import type { Judgement, Verdict } from "./judgement.js";
import type { Pointer } from "./pointers.js";

const SURE = 0.7;
/** A sex must have this much of the probability of being a person, and this much of that of the two sexes. */
const SHOWN = 0.5;
const UNDISPUTED = 0.85;

/** He, she or it for each pronoun: what the linker says at the pronoun, weighed with what it says of its entity's phrases. */
export function referentKinds(
  pointers: readonly Pointer[],
  { sets }: Judgement,
): (verdict: Verdict) => NonNullable<Link["referent"]> {
  const sums = new Map<Mention, number[]>();
  for (const { mention, isPhrase, kinds } of pointers) {
    if (!isPhrase || kinds.length === 0) continue;
    const sum = sums.get(sets.find(mention));
    sums.set(
      sets.find(mention),
      kinds.map((probability, kind) => probability + (sum?.[kind] ?? 0)),
    );
  }
  return ({ pointer, named }) => {
    const weighed = [...pointer.kinds];
    for (const { likeliest, probability } of named) {
      const sum = sums.get(sets.find(likeliest.mention)) ?? [];
      const phrases = sum.reduce((total, each) => total + each, 0);
      for (const [kind, each] of sum.entries()) weighed[kind] = (weighed[kind] ?? 0) + (probability * each) / phrases;
    }
    const total = weighed.reduce((sum, each) => sum + each, 0);
    const [he = 0, she = 0, it = 0] = (["he", "she", "it"] as const).map(
      (kind) => (weighed[REFERENT_KINDS.indexOf(kind)] ?? 0) / total,
    );
    if (it > 1 - SURE) return { isPerson: it > SURE ? false : null, sex: null };
    const isShown = Math.max(he, she) > Math.max(SHOWN * (1 - it), UNDISPUTED * (he + she));
    return { isPerson: true, sex: isShown ? (he > she ? "masculine" : "feminine") : null };
  };
}
