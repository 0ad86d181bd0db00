import type { Document } from "../../../src/core/document.js";

/** Each pronoun with the heads of its antecedent and alternatives: `∅ annesini → Ahmet, Ali`. */
export function answers({ text, pronouns }: Document): string[] {
  return pronouns.map((pronoun) => {
    const phrases = [pronoun, ...pronoun.alternatives].flatMap(({ antecedent }) => antecedent ?? []);
    const heads = phrases.map(({ head }) => text.slice(head.start, head.end));
    return `${pronoun.kind === "zero" ? "∅ " : ""}${pronoun.text} → ${heads.join(", ")}`;
  });
}
