import { calibrated, UNCALIBRATED } from "../../analyse/model/calibration.js";
import type { Model } from "../../analyse/model/runtime.js";
import type { NeuralExplanation } from "../../core/explanation/explanation.js";
import { type Analysis, isPronoun, type Mention } from "../../core/mention.js";
import { writtenSpan } from "../../core/phrase.js";
import type { Link } from "../../core/resolved.js";
import type { Resolution, Resolver } from "../resolver.js";
import { apartFromCoarguments } from "./disjoint.js";
import { joinNounPhrases, shares } from "./entities.js";
import { PAIR_FEATURES } from "./pair-features.js";
import { type Profile, profiles } from "./profile.js";
import { followPointers, type Referents } from "./referents.js";
import { type Pointer, scoreMentions } from "./score.js";

const ALTERNATIVES = 3;
const LEAST_ALTERNATIVE = 0.01;
const EXPLAINED = 5;

/** What the learned model makes of a text. */
export interface Judgement {
  readonly resolution: Resolution;
  /** The probability that a pronoun refers to a mention's entity. */
  probability(pronoun: Mention, candidate: Mention): number;
}

export const neural: Resolver = {
  languages: ["es", "tr"],
  needs: "model",
  resolve(_, { learned }) {
    if (!learned) throw new TypeError("The learned resolver was run without the model.");
    return learned;
  },
};

export async function judge(
  model: Model,
  analysis: Analysis,
  vectors: readonly Float32Array[],
  { explain, onScored }: { explain: boolean; onScored: (mention: Mention) => void },
): Promise<Judgement> {
  const calibration = model.calibration[analysis.language] ?? UNCALIBRATED;
  const all = profiles(analysis);
  const pointers: Pointer[] = [];
  for await (const pointer of scoreMentions(model.resolver, all, vectors, calibration.temperature)) {
    onScored(analysis.mentions[pointers.length] as Mention);
    pointers.push(pointer);
  }
  const referents = followPointers(all, pointers);
  const sets = joinNounPhrases(all, referents);

  const links: Link[] = [];
  const unnamed = new Set<Profile>();
  const calibratedShare = new Map<Mention, (share: number) => number>();
  const referentsOf = new Map<Mention, Referents>();
  for (const profile of all.filter(({ isPhrase }) => !isPhrase)) {
    const { mention, index } = profile;
    const own = apartFromCoarguments(profile, all, referents, sets);
    const named = shares(own, sets, (end) => end.isPhrase);
    const nameless = shares(own, sets, (end) => end === profile || unnamed.has(end));
    const namelessShare = nameless.reduce((sum, { probability }) => sum + probability, 0);
    const best = named[0] && named[0].probability > namelessShare ? named[0] : undefined;
    const antecedent = (best ?? nameless[0])?.likeliest ?? profile;
    if (!best) unnamed.add(profile);
    sets.join(mention, antecedent.mention);
    referentsOf.set(mention, own);
    if (!isPronoun(mention)) continue;
    const confidence = calibrated(best?.probability ?? namelessShare, calibration);
    // The runners-up share what calibration leaves.
    const scale = (1 - confidence) / Math.max(1e-6, 1 - (best?.probability ?? namelessShare));
    calibratedShare.set(mention, (share) =>
      share >= (best?.probability ?? 2) ? confidence : Math.min(confidence, share * scale),
    );
    links.push({
      pronoun: mention,
      antecedent: antecedent === profile ? null : antecedent.mention,
      confidence,
      alternatives: named
        .filter((share) => share !== best && share.probability * scale >= LEAST_ALTERNATIVE)
        .slice(0, ALTERNATIVES)
        .map((share) => ({
          antecedent: share.likeliest.mention,
          confidence: Math.min(confidence, share.probability * scale),
        })),
      ...(explain && { explanation: explanation(pointers[index] as Pointer, analysis.text) }),
    });
  }
  return {
    resolution: { mentions: analysis.mentions, links, chains: sets.partition(analysis.mentions) },
    probability: (pronoun, candidate) => {
      const isCandidate = (end: Profile) => end.mention !== pronoun && sets.find(end.mention) === sets.find(candidate);
      const share = shares(referentsOf.get(pronoun) ?? new Map(), sets, isCandidate)[0]?.probability ?? 0;
      return calibratedShare.get(pronoun)?.(share) ?? 0;
    },
  };
}

function explanation({ options, none }: Pointer, text: string): NeuralExplanation {
  const rounded = (probability: number) => Math.round(probability * 1000) / 1000;
  const candidates = options.slice(0, EXPLAINED).map(({ pair, probability }) => {
    const { start, end } = writtenSpan(pair.candidate.mention);
    const evidence = PAIR_FEATURES.describe(pair);
    return { start, end, text: text.slice(start, end), probability: rounded(probability), evidence };
  });
  return { resolver: "neural", candidates, none: rounded(none) };
}
