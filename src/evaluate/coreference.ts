import { groupBy } from "../core/group-by.js";
import type { ConlluDocument } from "../read/conllu/document.js";
import { type Counts, counts, sum } from "./counts.js";
import { bestMatching } from "./matching.js";
import { alignMentions, type Cluster, clustersOf, type PlacedMention } from "./mention-alignment.js";

export type CoreferenceCounts = Readonly<Record<"muc" | "bcubed" | "ceafe" | "zero", Counts>>;

type Alignment = ReadonlyMap<PlacedMention, PlacedMention>;

/** The CorefUD shared task's measures: head match, no singletons, zeros aligned by dependency. */
export function scoreCoreference(goldDocument: ConlluDocument, systemDocument: ConlluDocument): CoreferenceCounts {
  const gold = clustersOf(goldDocument, goldDocument);
  const system = clustersOf(systemDocument, goldDocument);
  const aligned = alignMentions(gold, system);
  const goldShares = sharedMentions(gold, system, aligned);
  const systemShares = sharedMentions(system, gold, new Map([...aligned].map(([a, b]) => [b, a])));
  const both = (part: (share: Share) => number, whole: (cluster: Cluster) => number): Counts => ({
    recalled: sum(goldShares, part),
    gold: sum(gold, whole),
    precise: sum(systemShares, part),
    system: sum(system, whole),
  });
  return {
    muc: both(
      ({ size }) => size - 1,
      (cluster) => cluster.length - 1,
    ),
    bcubed: both(
      ({ size, cluster }) => size ** 2 / cluster.length,
      (cluster) => cluster.length,
    ),
    ceafe: ceafE(gold, system, aligned),
    zero: anaphoricZeros(gold, system, aligned),
  };
}

/** How many mentions a cluster has in common with one of the other side. */
interface Share {
  readonly cluster: Cluster;
  readonly size: number;
}

/** A mention that several entities claim belongs to the last, as in the official scorer. */
function clusterByMention(clusters: readonly Cluster[]): Map<PlacedMention | undefined, Cluster> {
  return new Map(clusters.flatMap((cluster) => cluster.map((mention) => [mention, cluster] as const)));
}

function sharedMentions(clusters: readonly Cluster[], others: readonly Cluster[], aligned: Alignment): Share[] {
  const otherOf = clusterByMention(others);
  return clusters.flatMap((cluster) =>
    [...groupBy(cluster, (mention) => otherOf.get(aligned.get(mention)))]
      .filter(([other]) => other)
      .map(([, members]) => ({ cluster, size: members.length })),
  );
}

function ceafE(gold: readonly Cluster[], system: readonly Cluster[], aligned: Alignment): Counts {
  const memberships = groupBy(
    system.flatMap((cluster) => cluster.map((mention) => ({ mention, cluster }))),
    ({ mention }): PlacedMention | undefined => mention,
  );
  const edges = gold.flatMap((left) => {
    const shared = left.flatMap((mention) => memberships.get(aligned.get(mention)) ?? []);
    return [...groupBy(shared, ({ cluster }) => cluster)].map(([right, { length }]) => ({
      left,
      right,
      weight: (2 * length) / (left.length + right.length),
    }));
  });
  const similarity = sum(bestMatching(edges), ({ weight }) => weight);
  return counts(similarity, gold.length, system.length);
}

/** A zero that does not open its entity is right if the system's entity holds any earlier mention of the gold one. */
function anaphoricZeros(gold: readonly Cluster[], system: readonly Cluster[], aligned: Alignment): Counts {
  const clusterOf = clusterByMention(system);
  const isAnaphoricZero = (mention: PlacedMention, index: number) => index > 0 && mention.zero !== undefined;
  const opening = new Set(system.map(([first]) => first));
  const answered = new Set(system.flatMap((cluster) => cluster.filter(isAnaphoricZero)));
  let right = 0;
  for (const cluster of gold) {
    const earlier = new Set<Cluster | undefined>();
    for (const [index, mention] of cluster.entries()) {
      const counterpart = aligned.get(mention);
      if (counterpart && isAnaphoricZero(mention, index) && !opening.has(counterpart)) {
        if (earlier.has(clusterOf.get(counterpart))) right++;
      }
      earlier.add(clusterOf.get(counterpart));
    }
  }
  return counts(
    right,
    sum(gold, (cluster) => cluster.filter(isAnaphoricZero).length),
    answered.size,
  );
}
