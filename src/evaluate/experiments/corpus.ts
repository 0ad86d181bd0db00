// A labelled corpus in the terms of Ferrández and Peral.
import { isNounPhrase } from "../../core/mention.js";
import type { Link } from "../../core/resolved.js";
import type { ParsedText } from "../../core/syntax.js";
import type { Discourse } from "../../resolve/engine/discourse.js";
import { readTags } from "../../resolve/supar/read-tags.js";
import { sum } from "../counts.js";
import type { GoldDocument, GoldPronoun } from "../gold.js";
import { isRightAntecedent } from "../right-name.js";

export type ZeroClass = "cataphoric" | "exophoric" | "anaphoric";

export interface LabelledText {
  readonly gold: GoldDocument;
  readonly parsed: ParsedText;
  /** Its dropped subjects, by the offset of their verb. */
  readonly zeros: ReadonlyMap<number, GoldPronoun & { readonly class: ZeroClass }>;
}

export function labelledText(gold: GoldDocument, parsed: ParsedText): LabelledText {
  const firstPhrase = new Map<string | null, number>();
  for (const { entity, head } of gold.phrases) {
    firstPhrase.set(entity, Math.min(head.start, firstPhrase.get(entity) ?? head.start));
  }
  const classOf = ({ entity, start }: GoldPronoun): ZeroClass => {
    const named = firstPhrase.get(entity);
    return named === undefined ? "exophoric" : named < start ? "anaphoric" : "cataphoric";
  };
  const zeros = gold.pronouns.filter(({ kind, role }) => kind === "zero" && role === "subject");
  return { gold, parsed, zeros: new Map(zeros.map((zero) => [zero.start, { ...zero, class: classOf(zero) }])) };
}

/** The zero on the verb at `offset`, if it is of the kind that the paper scores: third person and anaphoric. */
export function scoredZero({ zeros }: LabelledText, offset: number): GoldPronoun | undefined {
  const zero = zeros.get(offset);
  return zero?.person === 3 && zero.class === "anaphoric" ? zero : undefined;
}

export function countScored(text: LabelledText): number {
  return sum(text.zeros.keys(), (offset) => scoredZero(text, offset) !== undefined);
}

export function isRight(text: LabelledText, { pronoun, antecedent }: Pick<Link, "pronoun" | "antecedent">): boolean {
  const zero = pronoun.kind === "zero" && pronoun.person === 3 ? scoredZero(text, pronoun.start) : undefined;
  return !!zero && !!antecedent && isNounPhrase(antecedent) && isRightAntecedent(text.gold, zero, antecedent);
}

export function countRight(text: LabelledText, { links }: { readonly links: readonly Link[] }): number {
  return sum(links, (link) => isRight(text, link));
}

/** The text as the paper resolves it: from tags alone, with its anaphoric zeros known. */
export function withKnownZeros(text: LabelledText): Discourse {
  return readTags(text.parsed, {
    asPublished: true,
    hasZero: (_, verb) => scoredZero(text, verb.token.start) !== undefined,
  });
}
