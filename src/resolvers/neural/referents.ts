import type { Mention } from "../../document/mention.js";
import type { Profile } from "./profile.js";
import type { Pointer } from "./score.js";

const KEPT = 12;
/** What is left of a phrase's probability when it is reached through other pronouns and disagrees with this one. */
const DISAGREEMENT = 0.1;

/** The probability of each end of a pronoun's chain: a noun phrase, or a pronoun that has no antecedent. */
export type Referents = ReadonlyMap<Profile, number>;

/** Follows every pointer through other pronouns at once, so that two weak routes to one name add up. */
export function followPointers(all: readonly Profile[], pointers: readonly Pointer[]): Referents[] {
  const followed: Referents[] = [];
  const follow = (profile: Profile): Referents => {
    const { options, none } = pointers[profile.index] as Pointer;
    const ends = new Map([[profile, none]]);
    const add = (end: Profile, probability: number) => ends.set(end, (ends.get(end) ?? 0) + probability);
    for (const { pair, probability } of options) {
      if (pair.candidate.isPhrase) add(pair.candidate, probability);
      else {
        for (const [end, share] of followed[pair.candidate.index] ?? []) {
          add(end, probability * share * (gendersClash(profile.mention, end.mention) ? DISAGREEMENT : 1));
        }
      }
    }
    const likeliest = [...ends].sort((a, b) => b[1] - a[1]).slice(0, KEPT);
    const total = likeliest.reduce((sum, [, probability]) => sum + probability, 0);
    return new Map(likeliest.map(([end, probability]) => [end, probability / total]));
  };
  for (const profile of all) followed.push(follow(profile));
  return followed;
}

/** In _Pedro vio a Ana. Sonreía. Estaba guapa_, the last verb may point at the one before, but not thereby at Pedro. */
function gendersClash(anaphor: Mention, end: Mention): boolean {
  return anaphor.kind !== "nominal" && anaphor.gender !== null && end.gender !== null && anaphor.gender !== end.gender;
}
