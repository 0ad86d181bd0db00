import { type Node, preorder, rootOf } from "../../core/constituents.js";
import type { HobbsDoubt, HobbsExplanation, HobbsNode } from "../../core/explanation/search.js";
import type { Mention } from "../../core/mention.js";
import type { AnyLanguage, Span } from "../../core/syntax.js";
import type { Objection } from "./constraints.js";
import type { Move } from "./search.js";

/** A move, and what came of it if it was a proposal. */
export interface Traced {
  readonly move: Move;
  readonly standsFor?: Mention;
  readonly objection?: Objection;
  readonly deferred?: HobbsDoubt;
  readonly probability?: number;
}

interface FinishedSearch {
  readonly resolver: HobbsExplanation["resolver"];
  readonly language: AnyLanguage;
  readonly text: string;
  readonly pronoun: Node;
  readonly trace: readonly Traced[];
  readonly chosen?: Traced;
}

/** Writes a search down as plain data. */
export function explain({ resolver, language, text, pronoun, trace, chosen }: FinishedSearch): HobbsExplanation {
  const earlier = trace.filter(({ move }) => move.action === "search-sentence").map(({ move }) => move.node);
  const nodes = [...new Set([rootOf(pronoun), ...earlier])].reverse().flatMap(preorder);
  const indices = new Map(nodes.map((node, index) => [node, index]));
  const indexOf = (node: Node) => indices.get(node) ?? 0;
  const spans = spansOf(nodes);

  return {
    resolver,
    algorithm: language === "tr" ? "2005" : "1978",
    nodes: nodes.map(
      (node): HobbsNode => ({
        label: node.label,
        parent: node.parent ? indexOf(node.parent) : null,
        ...(spans.get(node) ?? { start: 0, end: 0 }),
        ...(node.words && { text: node.words.map((word) => word.form).join(" ") || "∅" }),
      }),
    ),
    pronoun: indexOf(pronoun),
    steps: trace.map(({ move, standsFor, objection, deferred, probability }) => ({
      ...move,
      node: indexOf(move.node),
      ...objection,
      ...(deferred && { deferred }),
      ...(standsFor && { standsFor: text.slice(standsFor.headSpan.start, standsFor.headSpan.end) }),
      ...(probability !== undefined && { probability }),
    })),
    antecedent: chosen ? indexOf(chosen.move.node) : null,
  };
}

function spansOf(topDown: readonly Node[]): Map<Node, Span> {
  const spans = new Map<Node, Span>();
  for (const node of topDown.toReversed()) {
    const carrier = node.words?.length === 0 ? (node.mention ?? node.parent?.mention) : undefined;
    const parts = carrier ? [carrier] : (node.words ?? node.children.flatMap((child) => spans.get(child) ?? []));
    if (parts.length === 0) continue;
    spans.set(node, { start: Math.min(...parts.map((p) => p.start)), end: Math.max(...parts.map((p) => p.end)) });
  }
  return spans;
}
