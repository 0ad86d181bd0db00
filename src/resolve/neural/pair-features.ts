import type { Mention, Role } from "../../core/mention.js";
import { dominates, parent, relation } from "../../core/tree.js";
import { isSameName } from "../../languages/names.js";
import { buckets, type Feature, FeatureSet, flag, oneOfValues } from "./feature-set.js";
import { clauseOf, type Profile } from "./profile.js";

export interface Pair {
  readonly anaphor: Profile;
  readonly candidate: Profile;
  /** How many nearer candidates agree with the anaphor, and how many of those are subjects. */
  readonly rivals: number;
  readonly subjectRivals: number;
}

/** `candidates` come as `candidateLists` gives them. */
export function pairsOf(anaphor: Profile, candidates: readonly Profile[]): Pair[] {
  let [rivals, subjectRivals, after] = [0, 0, false];
  return candidates.map((candidate) => {
    if (!after && candidate.index > anaphor.index) [rivals, subjectRivals, after] = [0, 0, true];
    const pair = { anaphor, candidate, rivals, subjectRivals };
    if (agrees(anaphor.mention, candidate.mention)) {
      rivals++;
      if (candidate.mention.role === "subject") subjectRivals++;
    }
    return pair;
  });
}

function compare<T>(a: T | null, b: T | null): string | undefined {
  return a === null || b === null ? undefined : a === b ? "same" : "different";
}

function agrees(a: Mention, b: Mention): boolean {
  return (
    a.person === b.person && compare(a.number, b.number) !== "different" && compare(a.gender, b.gender) !== "different"
  );
}

/** How the two are tied inside one phrase or predication. */
function phraseTie({ anaphor, candidate }: Pair): string | undefined {
  const [a, c] = [anaphor.mention, candidate.mention];
  if (a.sentence !== c.sentence) return undefined;
  if (a.head === c.head) return "sameWord";
  if (anaphor.modified === c.head)
    return a.kind === "relative" ? "relativeClause" : a.head.deprel === "appos" ? "apposition" : "modifies";
  if (candidate.modified === a.head) return c.head.deprel === "nsubj" ? "predicate" : "modifiedBy";
  if (anaphor.anchor === candidate.anchor) return "conjunct";
  if (anaphor.isPhrase && a.head === candidate.clause && c.role === "subject") return "predicate";
  return candidate.isPhrase && c.head !== candidate.clause && dominates(a.sentence, c.head, a.head)
    ? "inside"
    : undefined;
}

/** Where the candidate's clause stands to the anaphor's, which is what binding goes by. */
function clauseTie({ anaphor, candidate }: Pair): string | undefined {
  const { sentence } = anaphor.mention;
  if (sentence !== candidate.mention.sentence) return undefined;
  if (anaphor.clause === candidate.clause) return anaphor.isArgument && candidate.isArgument ? "coargument" : "same";
  const above = ({ clause }: Profile) => {
    const governor = parent(sentence, clause);
    return governor && clauseOf(sentence, governor);
  };
  if (above(anaphor) === candidate.clause) return `governs:${relation(anaphor.clause)}`;
  if (above(candidate) === anaphor.clause) return `under:${relation(candidate.clause)}`;
  if (dominates(sentence, candidate.clause, anaphor.clause)) return "higher";
  if (dominates(sentence, anaphor.clause, candidate.clause)) return "lower";
  return above(anaphor) === above(candidate) ? "sister" : "apart";
}

function wording({ anaphor, candidate }: Pair): string | undefined {
  if (!anaphor.isPhrase || !candidate.isPhrase) return undefined;
  const [a, c] = [anaphor.name, candidate.name];
  if (anaphor.key === candidate.key) return a.length > 0 ? "sameName" : "sameHead";
  if (a.length === 0 || c.length === 0) {
    const shared = [...a, ...c].includes(a.length > 0 ? candidate.key : anaphor.key);
    return shared ? "nounInName" : undefined;
  }
  if (isSameName(a, c)) return a.length < c.length ? "shorterName" : "longerName";
  if (isAcronym(a, c) || isAcronym(c, a)) return "acronym";
  return a.some((word) => word.length > 3 && c.includes(word)) ? "sharedWord" : "otherName";
}

function isAcronym(short: readonly string[], long: readonly string[]): boolean {
  if (short.length > 1 || long.length < 2) return false;
  return short[0] === long.map((word) => (word.length > 3 ? word.charAt(0) : "")).join("");
}

function modifiers({ anaphor, candidate }: Pair): string | undefined {
  if (!anaphor.isPhrase || !candidate.isPhrase) return undefined;
  const own = anaphor.modifiers;
  if (own.length === 0) return candidate.modifiers.length === 0 ? "none" : "dropped";
  const shared = own.filter((lemma) => candidate.modifiers.includes(lemma)).length;
  return shared === own.length
    ? "repeated"
    : shared > 0
      ? "some"
      : candidate.modifiers.length > 0
        ? "changed"
        : "added";
}

function speech({ anaphor, candidate }: Pair): string {
  if (anaphor.quotation === candidate.quotation) return anaphor.quotation ? "sameQuotation" : "narration";
  if (anaphor.quotation && candidate.quotation) {
    return Math.abs(anaphor.quotation - candidate.quotation) === 1 ? "nextQuotation" : "otherQuotation";
  }
  if (!anaphor.quotation) return "quotedCandidate";
  if (!candidate.inReportingClause) return "quotedAnaphor";
  return candidate.mention.role === "subject" ? "speaker" : "spokenTo";
}

const TIES = ["conj", "ccomp", "advcl", "acl", "xcomp", "csubj", "parataxis"];
const ROLES: readonly Role[] = ["subject", "object", "oblique", "possessor"];
const ROLE_PAIRS: Feature<Pair> = {
  values: ["other", ...ROLES.flatMap((a) => ROLES.map((c) => `${a}>${c}`))],
  of: ({ anaphor, candidate }) =>
    1 + ROLES.length * ROLES.indexOf(anaphor.mention.role) + ROLES.indexOf(candidate.mention.role),
};
const distance = (measure: (profile: Profile) => number) => (pair: Pair) =>
  measure(pair.anaphor) - measure(pair.candidate);

/** What the resolver is told of each anaphor and candidate, beside their vectors. */
export const PAIR_FEATURES = new FeatureSet<Pair>(256, {
  mentionsBack: buckets(
    [-99, -8, -4, -2, -1, 1, 2, 3, 4, 5, 7, 10, 14, 20, 30, 50, 90],
    distance(({ index }) => index),
  ),
  sentencesBack: buckets(
    [-9, -1, 0, 1, 2, 3, 4, 6, 10],
    distance(({ mention }) => mention.sentence.index),
  ),
  paragraphsBack: buckets(
    [-9, 0, 1, 2, 3, 4],
    distance(({ mention }) => mention.sentence.paragraph),
  ),
  rivals: buckets([0, 1, 2, 3, 5, 8], ({ rivals }) => rivals),
  subjectRivals: buckets([0, 1, 2, 3, 5], ({ subjectRivals }) => subjectRivals),
  person: oneOfValues("same different", (p) => compare(p.anaphor.mention.person, p.candidate.mention.person)),
  number: oneOfValues("same different", (p) => compare(p.anaphor.mention.number, p.candidate.mention.number)),
  gender: oneOfValues("same different", (p) => compare(p.anaphor.gender, p.candidate.gender)),
  roles: ROLE_PAIRS,
  phrase: oneOfValues("sameWord relativeClause apposition modifies modifiedBy predicate conjunct inside", phraseTie),
  clause: oneOfValues(
    `coargument same higher lower sister apart ${TIES.map((tie) => `governs:${tie} under:${tie}`).join(" ")}`,
    clauseTie,
  ),
  wording: oneOfValues("sameName sameHead nounInName shorterName longerName acronym sharedWord otherName", wording),
  modifiers: oneOfValues("none dropped repeated some changed added", modifiers),
  repeatedSince: flag(({ anaphor, candidate }) => candidate.nextRepeat < anaphor.index),
  speech: oneOfValues(
    "narration sameQuotation nextQuotation otherQuotation quotedCandidate quotedAnaphor speaker spokenTo",
    speech,
  ),
  bothReporting: flag(({ anaphor, candidate }) => anaphor.inReportingClause && candidate.inReportingClause),
  sameVerb: flag(({ anaphor: a, candidate: c }) => a.clause !== c.clause && a.clause.lemma === c.clause.lemma),
  tense: oneOfValues("same different", (p) =>
    compare(p.anaphor.clause.feats.Tense ?? null, p.candidate.clause.feats.Tense ?? null),
  ),
});
