import { groupBy } from "../core/group-by.js";
import type { ResolvedText } from "../core/resolved.js";
import { type Plan, planRewrite } from "../write/rewrite/plan.js";
import { answersOf, givenPhrase } from "./answers.js";
import type { GoldDocument, GoldPronoun } from "./gold.js";
import { entitiesOf, isRightAntecedent, judgePronouns } from "./right-name.js";
import { overlaps, SpanIndex } from "./span-index.js";

export interface InsertionCounts {
  readonly inserted: number;
  /** Insertions at a third party's pronoun that name its entity, and the right owner if they name one. */
  readonly right: number;
  /** Pairs of a sentence and an entity that it refers to by a third-person pronoun, and that only other sentences name. */
  readonly gaps: number;
  /** Gaps with a right insertion. */
  readonly filled: number;
}

const membersOf = ({ entity }: GoldPronoun) => entity?.split("+") ?? [];
const isThirdParty = ({ person, formal }: GoldPronoun) => person === 3 && !formal;

/** Judges the names that `rewrite` inserts in one text, at any threshold. */
export function insertionCounter(gold: GoldDocument, resolved: ResolvedText): (threshold: number) => InsertionCounts {
  const outcomes = judgePronouns(gold, answersOf(resolved));
  const outcomeOf = new Map(outcomes.map((outcome) => [outcome.answer?.link, outcome]));
  const gapOf = findGaps(
    gold,
    resolved,
    outcomes.flatMap((outcome) => outcome.gold ?? []),
  );
  const gaps = new Set(gapOf.values()).size;

  function isRight({ link, label: { source, members, ownerLink } }: Plan): boolean {
    const pronoun = outcomeOf.get(link)?.gold;
    if (!pronoun || !isThirdParty(pronoun) || (ownerLink && !outcomeOf.get(ownerLink)?.right)) return false;
    const named = (members ?? source.conjuncts?.map((one) => ({ source: one })) ?? []).map((member) =>
      entitiesOf(gold, givenPhrase(member.source)),
    );
    const wanted = membersOf(pronoun);
    if (wanted.length === 1) return !members && isRightAntecedent(gold, pronoun, source);
    return named.length === wanted.length && wanted.every((entity) => named.some((own) => own.includes(entity)));
  }

  return (minConfidence) => {
    const plans = planRewrite(resolved, { minConfidence });
    const right = plans.filter(isRight);
    const filled = new Set(right.flatMap(({ link }) => gapOf.get(outcomeOf.get(link)?.gold) ?? []));
    return { inserted: plans.length, right: right.length, gaps, filled: filled.size };
  };
}

/** A key for the gap that each pronoun stands in, if it stands in one. */
function findGaps({ phrases }: GoldDocument, { sentences }: ResolvedText, pronouns: readonly GoldPronoun[]) {
  const phrasesOf = groupBy(phrases, ({ entity }) => entity);
  const sentenceIndex = new SpanIndex(sentences, (sentence) => sentence);
  const gaps = new Map<GoldPronoun | null | undefined, string>();
  for (const pronoun of pronouns.filter(isThirdParty)) {
    const [sentence] = sentenceIndex.overlapping(pronoun);
    const named = membersOf(pronoun).map((entity) => phrasesOf.get(entity) ?? []);
    if (!sentence || named.length === 0 || named.some((own) => own.length === 0)) continue;
    if (!named.flat().some(({ head }) => overlaps(head, sentence)))
      gaps.set(pronoun, `${sentence.index} ${pronoun.entity}`);
  }
  return gaps;
}
