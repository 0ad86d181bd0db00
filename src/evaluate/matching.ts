import { munkres } from "munkres";
import { groupBy } from "../core/group-by.js";

export interface Edge<A, B> {
  readonly left: A;
  readonly right: B;
  readonly weight: number;
}

/** The heaviest set of edges that share no end. Each connected part is solved alone, which keeps the matrices small. */
export function bestMatching<A, B>(edges: readonly Edge<A, B>[]): Edge<A, B>[] {
  const byLeft = groupBy(edges, ({ left }) => left);
  const byRight = groupBy(edges, ({ right }) => right);
  const solved = new Set<A>();
  return [...byLeft.keys()].flatMap((seed) => {
    if (solved.has(seed)) return [];
    const lefts = new Set([seed]);
    const rights = new Map<B, number>();
    for (const left of lefts) {
      solved.add(left);
      for (const { right } of byLeft.get(left) ?? []) {
        if (rights.has(right)) continue;
        rights.set(right, rights.size);
        for (const edge of byRight.get(right) ?? []) lefts.add(edge.left);
      }
    }
    const rows = [...lefts].map((left) => byLeft.get(left) ?? []);
    const costs = rows.map((row) => {
      const cost = new Float64Array(rights.size);
      for (const { right, weight } of row) cost[rights.get(right) as number] = -weight;
      return cost;
    });
    return munkres(costs).flatMap(
      ([row, column]) => rows[row]?.find(({ right }) => rights.get(right) === column) ?? [],
    );
  });
}
