import { isPronoun, type Mention, type Person, type PronounKind, type Role } from "../core/mention.js";
import type { FollowedLink, ResolvedText } from "../core/resolved.js";
import type { Span } from "../core/syntax.js";
import type { ConlluDocument } from "../read/conllu/document.js";
import { type ConlluPhrase, conlluPhrases, conlluPronouns } from "./conllu-labels.js";

export interface GivenPhrase extends Span {
  readonly headWord: Span;
  /** The head word or the whole of a name. */
  readonly head: Span;
  /** Empty unless it is a coordination that stands for the group. */
  readonly conjuncts: readonly Span[];
}

/** What a system says of one pronoun. Its span is a zero's written word or an overt pronoun's own letters. */
export interface Answer extends Span {
  readonly kind: PronounKind;
  readonly role?: Role;
  readonly person: Person;
  readonly formal?: boolean | undefined;
  readonly antecedent: GivenPhrase | null;
  readonly confidence: number | null;
  /** In CoNLL-U, the word that a zero depends on. */
  readonly parent?: Span;
  /** The resolver's own link, with its alternatives and explanation. */
  readonly link?: FollowedLink;
}

export function givenPhrase({ start, end, head, headSpan, conjuncts = [] }: Mention): GivenPhrase {
  return { start, end, headWord: head, head: headSpan, conjuncts };
}

export function answersOf({ links }: ResolvedText): Answer[] {
  return links.flatMap((link) => {
    const { pronoun, confidence } = link;
    if (!isPronoun(pronoun)) return [];
    const { kind, role, person, head, formal } = pronoun;
    const { start, end } = kind === "zero" ? head.token : head;
    const antecedent = link.antecedent && givenPhrase(link.antecedent);
    return [{ start, end, kind, role, person, formal, antecedent, confidence, link }];
  });
}

/** CoNLL-U has entities and no links, so a pronoun's antecedent is its entity's last noun phrase, or else its first. */
export function answersInConllu(document: ConlluDocument): Answer[] {
  const phrases = conlluPhrases(document).sort((a, b) => a.headWord.start - b.headWord.start);
  const latest = new Map<string | null, ConlluPhrase>(phrases.toReversed().map((phrase) => [phrase.entity, phrase]));
  let passed = 0;
  return conlluPronouns(document).map(({ entity, ...pronoun }) => {
    for (let next = phrases[passed]; next && next.headWord.start < pronoun.start; next = phrases[++passed]) {
      latest.set(next.entity, next);
    }
    return { ...pronoun, antecedent: latest.get(entity) ?? null, confidence: null };
  });
}
