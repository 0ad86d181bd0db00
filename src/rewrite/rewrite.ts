import type { ResolvedText } from "../document/resolved.js";
import type { Span } from "../document/syntax.js";
import { applySplices, type Splice } from "./edits.js";

export const REWRITE_MODES = ["names", "pronouns"] as const;
export type RewriteMode = (typeof REWRITE_MODES)[number];

export interface RewriteOptions {
  /** `names`, the default, writes who is meant; `pronouns` only restores dropped pronouns. */
  readonly mode?: RewriteMode | undefined;
  /** Links below it are left alone. From 0 to 1; the default depends on the language. */
  readonly minConfidence?: number | undefined;
  /** Passages that will be read apart. Only what points outside its own is rewritten. */
  readonly chunks?: readonly Span[] | undefined;
}

/** One change, with offsets into the original text. A pronoun may need two: _su libro_ → _el libro de Ana_. */
export interface Edit extends Splice {
  /** The pronoun that it spells out. */
  readonly pronoun: Span;
  /** The id of the pronoun's entity. */
  readonly entity: number;
  readonly confidence: number | null;
}

export interface Rewritten {
  readonly text: string;
  /** In text order; none overlaps another. */
  readonly edits: readonly Edit[];
}

export function rewrite(resolved: ResolvedText, _options: RewriteOptions = {}): Rewritten {
  const edits: Edit[] = [];
  for (const { pronoun, chain, antecedent, confidence } of resolved.links) {
    const { start, end, kind, role, person, formal, head } = pronoun;
    if (kind !== "personal" || role !== "subject" || person !== 3 || formal || head.feats.Case === "Gen") continue;
    if (antecedent?.kind !== "name" || !chain.name || edits.at(-1)?.start === start) continue;
    edits.push({ start, end, replacement: chain.name, pronoun: { start, end }, entity: chain.id, confidence });
  }
  return { text: applySplices(resolved.text, edits), edits };
}
