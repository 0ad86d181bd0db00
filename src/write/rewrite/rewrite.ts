import type { Warning } from "../../core/document.js";
import { applySplices, inTextOrder, type Splice } from "../../core/edits.js";
import { groupBy } from "../../core/group-by.js";
import type { ResolvedText } from "../../core/resolved.js";
import { type Span, spanOf } from "../../core/syntax.js";
import { asProse, placeAll, type SourceMap } from "../../read/prose/prose.js";
import { rounded } from "../to-document.js";
import { withCapitals } from "./capitals.js";
import { holds, readChunks } from "./chunks.js";
import type { RewriteOptions } from "./options.js";
import { type Plan, planRewrite } from "./plan.js";

export { REWRITE_MODES, type RewriteMode, type RewriteOptions } from "./options.js";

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
  /** The new text of each chunk, if chunks were given. */
  readonly chunks?: readonly string[];
  readonly warnings?: readonly Warning[];
}

/**
 * Spells out the pronouns that it safely can, and leaves every other character as it is. If what was resolved is the
 * prose of a source, the result is that source's.
 */
export function rewrite(
  resolved: ResolvedText,
  options: RewriteOptions = {},
  prose = asProse(resolved.text),
): Rewritten {
  const { source: text, map } = prose;
  const chunks = options.chunks && readChunks(resolved, options.chunks.map(map.fromSource));
  const plans = planRewrite(resolved, options, chunks, prose);
  const edits = editsOf(resolved, plans, map);
  if (!chunks) return { text: applySplices(text, edits), edits };

  const planOf = new Map(plans.map((plan, order) => [plan.link, { plan, order }]));
  const texts = chunks.map((chunk, at) => {
    const own = chunk.links.flatMap((link) => planOf.get(link) ?? []).sort((a, b) => a.order - b.order);
    const whole = own.map(({ plan }) => plan).filter(({ splices }) => splices.every((splice) => holds(chunk, splice)));
    const ownEdits = editsOf(resolved, whole, map);
    const span = options.chunks?.[at] as Span;
    // A chunk that ends inside a word cannot take the edit that lowers the word's capital.
    return applySplices(text, ownEdits.every((edit) => holds(span, edit)) ? ownEdits : [], span);
  });
  return { text: applySplices(text, edits), edits, chunks: texts };
}

function editsOf(resolved: ResolvedText, plans: readonly Plan[], map: SourceMap): Edit[] {
  const edits = ({ link: { pronoun, chain, confidence }, splices }: Plan): Edit[] =>
    splices.map((splice) => ({
      ...splice,
      pronoun: map.toSource(spanOf([pronoun])),
      entity: chain.id,
      confidence: rounded(confidence),
    }));
  const bySentence = groupBy(plans, ({ link }) => link.pronoun.sentence);
  const placed = (edit: Edit) => map.place(edit)?.map((splice) => ({ ...edit, ...splice }));
  return [...bySentence]
    .flatMap(
      ([sentence, own]) =>
        placeAll(withCapitals(resolved, sentence, own.flatMap(edits).sort(inTextOrder)), placed) ?? [],
    )
    .sort(inTextOrder);
}
