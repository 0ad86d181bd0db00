import { MENTION_WIDTH } from "../../analyse/model/mention-vectors.js";
import type { Network } from "../../analyse/model/runtime.js";
import { candidateLists } from "./candidates.js";
import { MENTION_FEATURES } from "./mention-features.js";
import { PAIR_FEATURES, type Pair, pairsOf } from "./pair-features.js";
import type { Profile } from "./profile.js";

const PAIRS_A_RUN = 8_000;
const NEGLIGIBLE = 0.002;

/** Where one mention points: the pairs worth keeping, likeliest first, and the probability of none. */
export interface Pointer {
  readonly options: readonly { readonly pair: Pair; readonly probability: number }[];
  readonly none: number;
}

/** Yields a pointer for each mention, in order. */
export async function* scoreMentions(
  network: Network,
  all: readonly Profile[],
  vectors: readonly Float32Array[],
  temperature: number,
): AsyncGenerator<Pointer> {
  let block: Pair[][] = [];
  let [size, next] = [0, 0];
  for (const candidates of candidateLists(all)) {
    block.push(pairsOf(all[next++] as Profile, candidates));
    size += candidates.length;
    if (size < PAIRS_A_RUN && next < all.length) continue;
    yield* await scoreBlock(network, block, vectors, temperature);
    [block, size] = [[], 0];
  }
}

async function scoreBlock(
  network: Network,
  block: readonly Pair[][],
  vectors: readonly Float32Array[],
  temperature: number,
): Promise<Pointer[]> {
  const pairs = block.flat();
  if (pairs.length === 0) return block.map(() => ({ options: [], none: 1 }));
  const rows = new Map<Profile, number>();
  const rowOf = (profile: Profile) => rows.get(profile) ?? rows.set(profile, rows.size).size - 1;
  const pairRows = new Int32Array(2 * pairs.length);
  const pairFeatures = new Uint8Array(pairs.length * PAIR_FEATURES.width);
  pairs.forEach((pair, index) => {
    pairRows[2 * index] = rowOf(pair.anaphor);
    pairRows[2 * index + 1] = rowOf(pair.candidate);
    PAIR_FEATURES.write(pair, pairFeatures, index);
  });
  const mentionVectors = new Float32Array(rows.size * MENTION_WIDTH);
  const mentionFeatures = new Uint8Array(rows.size * MENTION_FEATURES.width);
  for (const [profile, row] of rows) {
    mentionVectors.set(vectors[profile.index] as Float32Array, row * MENTION_WIDTH);
    MENTION_FEATURES.write(profile, mentionFeatures, row);
  }
  const { scores, none } = await network({
    vectors: [mentionVectors, MENTION_WIDTH],
    mentionFeatures: [mentionFeatures, MENTION_FEATURES.width],
    pairs: [pairRows, 2],
    pairFeatures: [pairFeatures, PAIR_FEATURES.width],
  });

  let next = 0;
  return block.map((own) => {
    const odds = own.map(({ anaphor }) =>
      Math.exp(((scores?.[next++] ?? 0) - (none?.[rowOf(anaphor)] ?? 0)) / temperature),
    );
    const total = odds.reduce((sum, each) => sum + each, 1);
    const options = own
      .map((pair, index) => ({ pair, probability: (odds[index] ?? 0) / total }))
      .filter(({ probability }) => probability > NEGLIGIBLE)
      .sort((a, b) => b.probability - a.probability);
    return { options, none: 1 / total };
  });
}
