import { calibrated } from "../../analyse/model/calibration.js";
import { isNounPhrase, isPronoun, type Mention } from "../../core/mention.js";
import type { MentionSets } from "../../core/mention-sets.js";
import type { Language } from "../../core/syntax.js";
import { joinNounPhrases, type Share, shares } from "./entities.js";
import type { Linked, Pointer } from "./pointers.js";
import { Routes } from "./referents.js";

/** Each of three members should get a third of the linker's `parts`. */
const LEAST_PART = 0.17;
const MOST_PARTS = 4;

/** What the learned model makes of one pronoun. */
export interface Verdict {
  readonly pointer: Pointer;
  /** A phrase, the pronoun that opened an unnamed entity, or `null` where this one opens it. */
  readonly antecedent: Mention | null;
  readonly confidence: number;
  /** The named entities that it may mean, likeliest first, with calibrated probabilities. */
  readonly named: readonly Share[];
  readonly parts?: readonly Mention[];
}

export interface Judgement {
  readonly verdicts: readonly Verdict[];
  readonly sets: MentionSets;
  readonly joins: ReadonlyMap<Mention, number>;
}

/** Gives each pronoun its likeliest entity, left to right. */
export function judge({ pointers, calibration }: Linked, language: Language): Judgement {
  const routes = new Routes(pointers);
  const { sets, joins } = joinNounPhrases(pointers, routes, language);
  const unnamed = new Set<Pointer>();
  const membersOf = new Map<Mention, readonly Mention[]>();
  const verdicts: Verdict[] = [];
  for (const [index, pointer] of pointers.entries()) {
    if (pointer.isPhrase) continue;
    const { mention, certainty } = pointer;
    const named = shares(routes.of(index), sets, (end) => isNounPhrase(end.mention));
    const isNameless = (end: Pointer) => end === pointer || unnamed.has(end) || end.mention.kind === "other";
    const nameless = shares(routes.of(index), sets, isNameless);
    const namelessShare = nameless.reduce((sum, { probability }) => sum + probability, 0);
    const best = named[0] && named[0].probability > namelessShare ? named[0] : undefined;
    const antecedent = (best ?? nameless[0])?.likeliest ?? pointer;
    if (!best) unnamed.add(pointer);
    sets.join(mention, antecedent.mention);
    if (!isPronoun(mention)) continue;

    if (antecedent === pointer && pointer.parts) {
      const members = shares(routes.ends(pointer.parts), sets, (end) => end !== pointer)
        .filter(({ probability }) => probability >= LEAST_PART)
        .slice(0, MOST_PARTS)
        .map(({ likeliest }) => likeliest.mention);
      if (members.length > 1)
        membersOf.set(
          mention,
          members.sort((a, b) => a.start - b.start),
        );
    }
    const parts = membersOf.get(antecedent.mention);
    const share = best?.probability ?? (parts ? nameless[0]?.probability : undefined) ?? namelessShare;
    const confidence = pointer.pinned ? 1 : calibrated(certainty * share, calibration);
    // The runners-up share what calibration leaves.
    const scale = (1 - confidence) / Math.max(1e-6, 1 - certainty * share);
    for (const each of named)
      each.probability = each === best ? confidence : Math.min(confidence, certainty * each.probability * scale);
    verdicts.push({
      pointer,
      antecedent: antecedent === pointer ? null : antecedent.mention,
      confidence,
      named,
      ...(parts && { parts }),
    });
  }
  return { verdicts, sets, joins };
}

/** The calibrated probability that a pronoun refers to a mention's entity. */
export function entityProbability({ verdicts, sets }: Judgement): (pronoun: Mention, candidate: Mention) => number {
  const byPronoun = new Map(verdicts.map((verdict) => [verdict.pointer.mention, verdict]));
  return (pronoun, candidate) => {
    const verdict = byPronoun.get(pronoun);
    const entity = sets.find(candidate);
    if (verdict?.antecedent && entity === sets.find(pronoun)) return verdict.confidence;
    return verdict?.named.find(({ likeliest }) => sets.find(likeliest.mention) === entity)?.probability ?? 0;
  };
}
