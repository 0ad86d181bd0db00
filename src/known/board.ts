import { anchorOf } from "../analyse/model/anchors.js";
import { isPronoun, type Mention } from "../core/mention.js";
import type { Option, Pointer } from "../resolve/neural/pointers.js";

/** A pointer that facts may still change. It knows its targets themselves, as their order is not yet settled. */
export interface Draft {
  mention: Mention;
  readonly isPhrase: boolean;
  kinds: readonly number[];
  certainty: number;
  options: Map<Draft, number>;
  none: number;
  parts?: Map<Draft, number> | undefined;
  pinned?: true;
}

/** A working copy of the linker's pointers. The originals serve the next set of facts. */
export class Board {
  readonly #drafts = new Map<Mention, Draft>();

  constructor(pointers: readonly Pointer[]) {
    const drafts = pointers.map(({ parts: _, ...pointer }): Draft => ({ ...pointer, options: new Map() }));
    const byTarget = (options: readonly Option[]) =>
      new Map(options.map(({ target, probability }) => [drafts[target] as Draft, probability]));
    for (const [index, { mention, options, parts }] of pointers.entries()) {
      const draft = Object.assign(drafts[index] as Draft, { options: byTarget(options) });
      if (parts) draft.parts = byTarget(parts);
      this.#drafts.set(mention, draft);
    }
  }

  /** A mention that the linker did not read points at nobody. */
  of(mention: Mention): Draft {
    let draft = this.#drafts.get(mention);
    if (!draft) {
      draft = { mention, isPhrase: !isPronoun(mention), kinds: [], certainty: 1, options: new Map(), none: 1 };
      this.#drafts.set(mention, draft);
    }
    return draft;
  }

  /** In text order, after those outside the text. */
  drafts(): Draft[] {
    const placed = [...this.#drafts.values()].map((draft) => ({ draft, at: positionOf(draft) }));
    return placed.sort((a, b) => a.at - b.at).map(({ draft }) => draft);
  }
}

export const positionOf = ({ mention }: Draft) => (anchorOf(mention)?.word ?? mention.head).start;

export function pointersOf(drafts: readonly Draft[]): Pointer[] {
  const indices = new Map(drafts.map((draft, index) => [draft, index]));
  const listed = (options: ReadonlyMap<Draft, number>) =>
    [...options]
      .map(([target, probability]) => ({ target: indices.get(target) as number, probability }))
      .sort((a, b) => b.probability - a.probability);
  return drafts.map(({ options, parts, ...draft }) => ({
    ...draft,
    options: listed(options),
    ...(parts && { parts: listed(parts) }),
  }));
}

/** Puts all of a draft's probability on one target, or on nobody. */
export function point(draft: Draft, target: Draft | undefined): void {
  draft.options = new Map(target ? [[target, 1]] : []);
  draft.none = target ? 0 : 1;
  draft.parts = undefined;
}

export function pin(draft: Draft, target: Draft | undefined): void {
  point(draft, target);
  draft.certainty = 1;
  draft.pinned = true;
}

/** Gives a target this share of what the draft had for nobody. */
export function offer(draft: Draft, target: Draft, share = 1): void {
  draft.options.set(target, (draft.options.get(target) ?? 0) + share * draft.none);
  draft.none *= 1 - share;
}
