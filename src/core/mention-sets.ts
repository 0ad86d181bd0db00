import type { Mention } from "./mention.js";

/** Disjoint sets of mentions, each known by one of its members. */
export class MentionSets {
  readonly #parents = new Map<Mention, Mention>();

  find(mention: Mention): Mention {
    let root = mention;
    for (let parent = this.#parents.get(root); parent; parent = this.#parents.get(root)) root = parent;
    for (let node = mention; node !== root; ) {
      const next = this.#parents.get(node) ?? root;
      this.#parents.set(node, root);
      node = next;
    }
    return root;
  }

  /** The merged set is known as that of `antecedent` was. */
  join(mention: Mention, antecedent: Mention): void {
    const [from, to] = [this.find(mention), this.find(antecedent)];
    if (from !== to) this.#parents.set(from, to);
  }

  /** The sets that hold `mentions`, and their members, in the order given. */
  partition(mentions: readonly Mention[]): Mention[][] {
    const sets = new Map<Mention, Mention[]>();
    for (const mention of mentions) {
      const root = this.find(mention);
      const members = sets.get(root);
      if (members) members.push(mention);
      else sets.set(root, [mention]);
    }
    return [...sets.values()];
  }
}
