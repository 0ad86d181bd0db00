import { groupBy } from "../core/group-by.js";
import type { Span } from "../core/syntax.js";
import type { GoldDocument, GoldPhrase } from "./gold.js";
import type { Outcome } from "./right-name.js";
import type { DocumentScore } from "./score.js";

export type Fault = "missed" | "spurious" | "wrong-person" | "unresolved" | "overresolved" | "misresolved";

const CONTEXT_BEFORE = 300;
const CONTEXT_AFTER = 100;
const PHRASES_SHOWN = 3;

/** Why an outcome costs detection or right-name F1; undefined if it costs nothing. */
export function faultOf({ kind, gold, answer, expected, given, right }: Outcome): Fault | undefined {
  if (right) return undefined;
  if (!answer) return kind === "zero" || expected ? "missed" : undefined;
  if (!gold) return kind === "zero" || given ? "spurious" : undefined;
  if (gold.person !== answer.person) return kind === "zero" || expected || given ? "wrong-person" : undefined;
  if (expected) return given ? "misresolved" : "unresolved";
  return given ? "overresolved" : undefined;
}

/** The records of `--errors`, in text order. */
export function mistakesOf({ gold: document, outcomes }: DocumentScore) {
  const { id, text, annotates } = document;
  const phrases = groupBy(document.phrases, ({ entity }): string | null => entity);
  const quote = ({ start, end }: Span) => ({ start, end, text: text.slice(start, end) });
  return outcomes.flatMap((outcome) => {
    const { start, end, kind, gold, answer } = outcome;
    const fault = faultOf(annotates.entities ? outcome : { ...outcome, expected: false, given: false });
    if (!fault) return [];
    const { antecedent } = answer ?? {};
    return {
      document: id,
      fault,
      kind,
      role: gold?.role ?? answer?.role ?? null,
      ...quote(outcome),
      context: context(document, { start, end }),
      gold: gold && {
        person: gold.person,
        entity: gold.entity,
        phrases: nearest(phrases.get(gold.entity) ?? [], start).map(quote),
      },
      given: answer && {
        person: answer.person,
        antecedent: antecedent ? { ...quote(antecedent), head: quote(antecedent.head) } : null,
        confidence: answer.confidence,
      },
    };
  });
}

function context({ text }: GoldDocument, { start, end }: Span): string {
  const before = text.slice(Math.max(0, start - CONTEXT_BEFORE), start);
  return `${before}⟦${text.slice(start, end)}⟧${text.slice(end, end + CONTEXT_AFTER)}`;
}

function nearest(phrases: readonly GoldPhrase[], offset: number): GoldPhrase[] {
  const distance = ({ head }: GoldPhrase) => Math.abs(head.start - offset);
  return phrases.toSorted((a, b) => distance(a) - distance(b)).slice(0, PHRASES_SHOWN);
}
