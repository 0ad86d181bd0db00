// The mentions that every reader makes alike, whether from dependencies, brackets or a partial parse.
import type { Agreement, Mention, MentionKind, Role } from "./mention.js";
import { type Sentence, spanOf, type Word } from "./syntax.js";

/** A dropped pronoun is reported at the written word that carries its agreement. */
export function zeroMention(sentence: Sentence, head: Word, role: Role, agreement: Agreement): Mention {
  const span = spanOf([head.token]);
  return { kind: "zero", role, sentence, head, ...span, headSpan: span, ...agreement };
}

export function pronounMention(
  sentence: Sentence,
  head: Word,
  role: Role,
  { kind, person, number, gender, formal }: Agreement & { readonly kind: MentionKind },
): Mention {
  const span = spanOf([head]);
  const agreement = { person, number, gender, ...(formal && { formal }) };
  return {
    kind,
    role: kind === "possessive" ? "possessor" : role,
    sentence,
    head,
    ...span,
    headSpan: span,
    ...agreement,
  };
}

/** _Ana y yo_ is first person, and _Ana y Luis_ masculine. */
export function groupAgreement(parts: readonly Agreement[], number: Agreement["number"]): Agreement {
  const genders = parts.map(({ gender }) => gender);
  return {
    person: ([1, 2] as const).find((person) => parts.some((part) => part.person === person)) ?? 3,
    number,
    gender: genders.includes("masculine") ? "masculine" : genders.includes(null) ? null : "feminine",
  };
}

/** A coordination has its first conjunct's head and role. */
export function groupMention(conjuncts: readonly [Mention, ...Mention[]], number: Agreement["number"]): Mention {
  const [first] = conjuncts;
  const end = Math.max(...conjuncts.map((part) => part.end));
  return { ...first, kind: "nominal", end, ...groupAgreement(conjuncts, number), conjuncts };
}
