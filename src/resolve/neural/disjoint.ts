import type { MentionSets } from "../../core/mention-sets.js";
import { shares } from "./entities.js";
import type { Profile } from "./profile.js";
import type { Referents } from "./referents.js";

const CLAUSE_REACH = 6;
/** The parse may be wrong about the clause, so a clash is made unlikely and not impossible. */
const CLASH = 0.05;

/**
 * The network scores each pronoun alone, so it may give _se_ and _lo_ of _dárselo_ the same referent. This weighs a
 * pronoun's referents by the chance that the other pronouns of its clause mean something else.
 */
export function apartFromCoarguments(
  pronoun: Profile,
  all: readonly Profile[],
  referents: readonly Referents[],
  sets: MentionSets,
): Referents {
  const own = referents[pronoun.index] as Referents;
  const near = all.slice(Math.max(0, pronoun.index - CLAUSE_REACH), pronoun.index + CLAUSE_REACH + 1);
  const rivals = near.filter((other) => mustDiffer(pronoun, other));
  if (rivals.length === 0) return own;
  const taken = rivals.flatMap((rival) => shares(referents[rival.index] as Referents, sets, (end) => end.isPhrase));
  const weighed = [...own].map(([end, probability]): [Profile, number] => {
    const clashes = taken.filter(
      ({ likeliest }) => end.isPhrase && sets.find(likeliest.mention) === sets.find(end.mention),
    );
    return [end, clashes.reduce((weight, clash) => weight * (1 - (1 - CLASH) * clash.probability), probability)];
  });
  const total = weighed.reduce((sum, [, weight]) => sum + weight, 0);
  return new Map(weighed.map(([end, weight]) => [end, weight / total] as const).sort((a, b) => b[1] - a[1]));
}

function mustDiffer(one: Profile, other: Profile): boolean {
  if (one === other || one.clause !== other.clause || !isFreeArgument(one) || !isFreeArgument(other)) return false;
  // Of two objects, only clitics are sure to differ: in _lo vi a él_ one doubles the other.
  const isClitic = ({ marker }: Profile) => /^(lo|la|le|se)$/.test(marker);
  return (one.mention.role === "subject") !== (other.mention.role === "subject") || (isClitic(one) && isClitic(other));
}

function isFreeArgument({ mention: { kind, person }, isArgument }: Profile): boolean {
  return isArgument && person === 3 && (kind === "zero" || kind === "personal");
}
