import type { Pointer } from "../resolve/neural/pointers.js";
import { type Referents, Routes } from "../resolve/neural/referents.js";
import { type Board, type Draft, pointersOf } from "./board.js";

/**
 * The model takes a pronoun for _she_ partly because it means Eva. As far as the facts have led the pronoun to someone
 * else, that guess loses its weight, and the new entity's phrases decide. The phrases must have been pinned.
 */
export function discountKinds(drafts: readonly Draft[], original: readonly Pointer[], board: Board): void {
  const byEntity = (ends: Referents) => {
    const shares = new Map<Draft, number>();
    for (const [{ mention, isPhrase }, share] of ends) {
      if (!isPhrase) continue;
      const [entity = board.of(mention)] = board.of(mention).options.keys();
      shares.set(entity, (shares.get(entity) ?? 0) + share);
    }
    return shares;
  };
  const [before, after] = [new Routes(original), new Routes(pointersOf(drafts))];
  const indices = new Map(drafts.map((draft, index) => [draft, index]));
  for (const [index, { mention, isPhrase }] of original.entries()) {
    if (isPhrase) continue;
    const draft = board.of(mention);
    const kept = byEntity(after.of(indices.get(draft) as number));
    let lost = 0;
    for (const [entity, share] of byEntity(before.of(index))) lost += Math.max(0, share - (kept.get(entity) ?? 0));
    // Even a faint guess would decide where nothing else tells.
    draft.kinds = draft.kinds.map((probability) => probability * (lost > 0.5 ? 0 : 1 - lost));
  }
}
