import { isPronoun, nameTypeOf } from "../../core/mention.js";
import { dominates } from "../../core/tree.js";
import type { Profile } from "./profile.js";

/** Every count is bounded, so time is linear in the length of the document. */
const NEAREST = { pronoun: 26, phrase: 18, relative: 10 };
const PROMINENT = { pronoun: 16, phrase: 14, relative: 0 };
const MEMORY = 220;
const FOLLOWING = 10;
const LOOKAHEAD = 30;
const MATCHES_A_WORD = 3;

/** Yields each mention's possible antecedents: earlier ones, nearest first, and then any later ones. */
export function* candidateLists(all: readonly Profile[]): Generator<Profile[]> {
  const byWord = new Map<string, Profile[]>();
  for (const anaphor of all) {
    const words = lookupWords(anaphor);
    const earlier = new Set([...recent(anaphor, all), ...words.flatMap((word) => byWord.get(word) ?? [])]);
    const ordered = [...[...earlier].sort((a, b) => b.index - a.index), ...following(anaphor, all)];
    yield ordered.filter((candidate) => !isOwnPossession(anaphor, candidate));
    for (const word of words) byWord.set(word, [anaphor, ...(byWord.get(word) ?? []).slice(0, MATCHES_A_WORD - 1)]);
  }
}

/** _Annesi_ is not her own mother, nor _su madre_. */
function isOwnPossession(anaphor: Profile, { isPhrase, mention }: Profile): boolean {
  return !anaphor.isPhrase && anaphor.mention.role === "possessor" && isPhrase && anaphor.modified === mention.head;
}

/** A phrase finds the phrases that share one of these, however far back they are. */
function lookupWords({ isPhrase, key, name }: Profile): string[] {
  return isPhrase ? [...new Set([key, ...name.slice(0, 4).filter((word) => word.length > 3)])] : [];
}

function recent(anaphor: Profile, all: readonly Profile[]): Profile[] {
  const { mention } = anaphor;
  const kind = anaphor.isPhrase ? "phrase" : isPronoun(mention) ? "pronoun" : "relative";
  const found: Profile[] = [];
  for (let index = anaphor.index - 1; index >= Math.max(0, anaphor.index - MEMORY); index--) {
    const candidate = all[index] as Profile;
    // Phrases link to phrases, except for a predicate and its dropped subject.
    if (anaphor.isPhrase && !candidate.isPhrase && candidate.mention.sentence !== mention.sentence) continue;
    if (found.length >= NEAREST[kind] + PROMINENT[kind]) break;
    if (found.length < NEAREST[kind] || isProminent(candidate, anaphor)) found.push(candidate);
  }
  return found;
}

function isProminent({ mention, nextRepeat, isPhrase }: Profile, anaphor: Profile): boolean {
  if (nextRepeat < anaphor.index || mention.kind === "relative" || mention.kind === "other") return false;
  if (!isPhrase) return mention.person === anaphor.mention.person && mention.person !== 3;
  if (mention.kind === "name") return anaphor.isPhrase || nameTypeOf(mention) !== "place";
  return mention.role === "subject" && (mention.number === anaphor.mention.number || !anaphor.isPhrase);
}

/** _Cuando llegó, Ana…_ and the speaker who is named after the speech. */
function following(anaphor: Profile, all: readonly Profile[]): Profile[] {
  if (!isPronoun(anaphor.mention)) return [];
  const { sentence, head, person, formal } = anaphor.mention;
  const looksFar = person !== 3 || formal || anaphor.quotation > 0 || sentence.index < 2;
  return all
    .slice(anaphor.index + 1, anaphor.index + 1 + LOOKAHEAD)
    .filter(({ mention, isPhrase, isArgument, inReportingClause }, distance) => {
      const isLikely = mention.kind === "name" || mention.role === "subject";
      if (mention.sentence === sentence) {
        // A Turkish relative clause comes before its noun: _istediğini söyleyen çocuğa_.
        return isPhrase && (isLikely || isArgument || distance < 3 || dominates(sentence, mention.head, head));
      }
      return isPhrase && looksFar && (isLikely || (inReportingClause && isArgument));
    })
    .slice(0, FOLLOWING);
}
