import type { Warning } from "../../core/document.js";
import { applySplices, inTextOrder, type Splice } from "../../core/edits.js";
import { groupBy } from "../../core/group-by.js";
import type { FollowedLink, ResolvedText } from "../../core/resolved.js";
import { type Span, spanOf } from "../../core/syntax.js";
import { asProse, type Prose, placeAll, type SourceMap } from "../../read/prose/prose.js";
import { type Passage, passagesOf } from "../passages.js";
import { rounded } from "../to-document.js";
import { inlineHints } from "../translate/inline-hints.js";
import { withCapitals } from "./capitals.js";
import { holds, readChunks, within } from "./chunks.js";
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
  /** In the mode `entities`: what each chunk is about, or each sentence if no chunks were given. */
  readonly passages?: readonly Passage[];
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
  if (options.mode === "hints" || options.mode === "entities") return annotated(resolved, options, prose);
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

/** The modes that leave the text's own words as they are. */
function annotated(resolved: ResolvedText, { mode, minConfidence, chunks }: RewriteOptions, prose: Prose): Rewritten {
  const { source, map } = prose;
  const hints = mode === "hints" ? inlineHints(resolved, prose, minConfidence) : [];
  const edits = hints.flatMap(({ link, splices }) => splices.map((one) => editOf(link, one, map))).sort(inTextOrder);
  const textOf = (chunk: Span) =>
    applySplices(
      source,
      within(edits, (edit) => ({ start: edit.start - 1, end: edit.end }), chunk),
      chunk,
    );
  return {
    text: applySplices(source, edits),
    edits,
    ...(chunks && { chunks: chunks.map(textOf) }),
    ...(mode === "entities" && { passages: passagesOf(resolved, prose, chunks, minConfidence) }),
  };
}

function editOf({ pronoun, chain, confidence }: FollowedLink, splice: Splice, map: SourceMap): Edit {
  return { ...splice, pronoun: map.toSource(spanOf([pronoun])), entity: chain.id, confidence: rounded(confidence) };
}

function editsOf(resolved: ResolvedText, plans: readonly Plan[], map: SourceMap): Edit[] {
  const edits = ({ link, splices }: Plan) => splices.map((splice) => editOf(link, splice, map));
  const bySentence = groupBy(plans, ({ link }) => link.pronoun.sentence);
  const placed = (edit: Edit) => map.place(edit)?.map((splice) => ({ ...edit, ...splice }));
  return [...bySentence]
    .flatMap(
      ([sentence, own]) =>
        placeAll(withCapitals(resolved, sentence, own.flatMap(edits).sort(inTextOrder)), placed) ?? [],
    )
    .sort(inTextOrder);
}
