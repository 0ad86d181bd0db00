// What a search did to each node, for drawing.
import type { HobbsExplanation } from "../../core/explanation/search.js";

export interface Mark {
  readonly kind: "pronoun" | "antecedent" | "alternative" | "rejected" | "climbed";
  readonly note: string;
}

export interface Marks {
  readonly byNode: ReadonlyMap<number, Mark>;
  /** The nodes from which the path goes on up to the parent: `true` until the antecedent is found. */
  readonly path: ReadonlyMap<number, boolean>;
  /** The tops of the sentences worth drawing: the pronoun's, and those searched before the antecedent was found. */
  readonly roots: readonly number[];
}

export function marksOf({ nodes, steps, pronoun, antecedent }: HobbsExplanation): Marks {
  const byNode = new Map<number, Mark>();
  const path = new Map<number, boolean>();
  const climbs = new Map<number, Set<string>>();
  const lineOf = (start: number) => {
    const line: number[] = [];
    for (let at: number | null = start; at !== null; at = nodes[at]?.parent ?? null) line.push(at);
    return line;
  };
  const ancestors = lineOf(pronoun);
  // The way to the antecedent leads up to the lowest node that is above them both.
  const aboveAntecedent = antecedent === null ? ancestors : lineOf(antecedent);
  for (const node of ancestors) if (!aboveAntecedent.includes(node)) path.set(node, true);
  const roots = ancestors.slice(-1);

  let searching = true;
  let rank = 0;
  for (const { step, action, node, rejected, selection, deferred, probability } of steps) {
    const name = typeof step === "number" ? String(step) : "+";
    if (action === "search-sentence" && searching && antecedent !== null && !roots.includes(node)) roots.unshift(node);
    if (action !== "propose") {
      for (const below of ancestors.slice(0, Math.max(0, ancestors.indexOf(node)))) {
        if (!path.has(below)) path.set(below, searching);
      }
      if (action !== "repeat") climbs.set(node, (climbs.get(node) ?? new Set<string>()).add(name));
    } else if (rejected) {
      if (searching && !byNode.has(node))
        byNode.set(node, { kind: "rejected", note: `✗ ${selection?.class ?? rejected}` });
    } else {
      const chosen = node === antecedent;
      const detail = probability === undefined ? name : `${name}, p ${probability.toFixed(2)}`;
      if (!deferred) rank++;
      const note = `${chosen ? "antecedent" : deferred ? "deferred" : `proposal ${rank}`} (${detail})`;
      byNode.set(node, { kind: chosen ? "antecedent" : "alternative", note });
      if (chosen) searching = false;
    }
  }

  for (const [node, names] of climbs) {
    if (!byNode.has(node)) byNode.set(node, { kind: "climbed", note: [...names].join(", ") });
  }
  byNode.set(pronoun, { kind: "pronoun", note: "anaphor" });
  return { byNode, path, roots };
}
