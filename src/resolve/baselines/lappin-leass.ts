import type { Salience, SalienceFactor } from "../../core/explanation/candidates.js";
import { type GrammaticalFunction, type Site, topOf } from "../engine/discourse.js";
import type { Candidate, Entity } from "../engine/memory.js";
import { sentenceDistance } from "../engine/memory.js";
import type { Decision, Scene } from "../engine/scene.js";

const WEIGHTS: Readonly<Record<SalienceFactor, number>> = {
  sentence: 100,
  subject: 80,
  head: 80,
  existential: 70,
  object: 50,
  "non-adverbial": 50,
  oblique: 40,
  parallel: 35,
  cataphora: -175,
};

const FUNCTION_FACTORS: Readonly<Partial<Record<GrammaticalFunction, SalienceFactor>>> = {
  subject: "subject",
  existential: "existential",
  object: "object",
  indirect: "oblique",
  oblique: "oblique",
};

type Factors = Partial<Record<SalienceFactor, number>>;

function factorsOf(site: Site): SalienceFactor[] {
  const factors: SalienceFactor[] = ["sentence"];
  const ofFunction = FUNCTION_FACTORS[site.function];
  if (ofFunction) factors.push(ofFunction);
  if (!site.within && !site.group) factors.push("head");
  if (topOf(site).function !== "adverbial") factors.push("non-adverbial");
  return factors;
}

/** Each chain's weights: a factor counts once a sentence, and halves with each sentence since. */
function chainWeights({ pronoun, candidates, fitting }: Scene): Map<Entity, Factors> {
  const chains = new Map(fitting.map(({ entity }) => [entity, new Map<number, Set<SalienceFactor>>()]));
  for (const candidate of candidates) {
    const chain = chains.get(candidate.entity);
    const distance = sentenceDistance(pronoun, candidate);
    chain?.set(distance, new Set([...(chain.get(distance) ?? []), ...factorsOf(candidate.site)]));
  }
  const weights = new Map<Entity, Factors>();
  for (const [entity, chain] of chains) {
    const summed: Factors = {};
    for (const [distance, factors] of chain) {
      for (const factor of factors) summed[factor] = (summed[factor] ?? 0) + WEIGHTS[factor] / 2 ** distance;
    }
    weights.set(entity, summed);
  }
  return weights;
}

/** Lappin and Leass (1994): the most salient candidate wins, and of equals the nearest. */
export function bySalience(scene: Scene): Decision {
  const { pronoun, fitting, memory } = scene;
  const weights = chainWeights(scene);
  const rate = (candidate: Candidate) => {
    const factors = { ...weights.get(candidate.entity) };
    if (candidate.site.mention.role === pronoun.mention.role) factors.parallel = WEIGHTS.parallel;
    if (!memory.hasRead(candidate)) factors.cataphora = WEIGHTS.cataphora;
    return { candidate, factors, total: Object.values(factors).reduce((sum, weight) => sum + weight, 0) };
  };
  const ranking = fitting.map(rate).sort((a, b) => b.total - a.total);
  return {
    ranked: ranking.map(({ candidate }) => candidate),
    reasoning: (indexOf) => ({
      resolver: "lappin-leass",
      ranking: ranking.map(
        ({ candidate, total, factors }): Salience => ({ candidate: indexOf(candidate), total, factors }),
      ),
    }),
  };
}
