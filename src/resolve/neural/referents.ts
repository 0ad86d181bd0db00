import type { Mention } from "../../core/mention.js";
import type { Profile } from "./profile.js";
import type { Pointer } from "./score.js";

const KEPT = 12;
const SUBJECT_REACH = 8;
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
      const subject = profile.isPhrase ? undefined : subjectDescribedBy(pair.candidate, all);
      const candidate = subject && subject.index < profile.index ? subject : pair.candidate;
      if (candidate.isPhrase) add(candidate, probability);
      else {
        for (const [reached, share] of followed[candidate.index] ?? []) {
          // Where the subject has no name, what is said of it is the best there is.
          const end = pair.candidate.isPhrase && !reached.isPhrase ? pair.candidate : reached;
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

/** After _Iván era el más joven_, a pronoun means Iván. */
function subjectDescribedBy({ mention, clause, index }: Profile, all: readonly Profile[]): Profile | undefined {
  if (mention.kind !== "nominal" || mention.head !== clause || mention.role === "subject") return undefined;
  const near = all.slice(Math.max(0, index - SUBJECT_REACH), index + 2);
  return near.find((other) => other.clause === clause && other.isArgument && other.mention.role === "subject");
}

/** In _Pedro vio a Ana. Sonreía. Estaba guapa_, the last verb may point at the one before, but not thereby at Pedro. */
function gendersClash(anaphor: Mention, end: Mention): boolean {
  return anaphor.kind !== "nominal" && anaphor.gender !== null && end.gender !== null && anaphor.gender !== end.gender;
}
