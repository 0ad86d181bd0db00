import type { Mention, PronounKind } from "../core/mention.js";
import type { Span } from "../core/syntax.js";
import { type Answer, type GivenPhrase, givenPhrase } from "./answers.js";
import type { GoldDocument, GoldPhrase, GoldPronoun } from "./gold.js";
import { isLeftOut } from "./pronoun-forms.js";
import { contains, overlaps, SpanIndex } from "./span-index.js";

/** A gold pronoun, a system's pronoun, or the two at one place. */
export interface Outcome extends Span {
  /** The gold pronoun's, where there is one. */
  readonly kind: PronounKind;
  readonly gold: GoldPronoun | null;
  readonly answer: Answer | null;
  /** It counts in recall: a gold third-person pronoun whose entity has a noun phrase. */
  readonly expected: boolean;
  /** It counts in precision: the system calls it third person and gives an antecedent. */
  readonly given: boolean;
  /** Both, and the antecedent is a noun phrase of the gold entity. */
  readonly right: boolean;
}

/** Pairs a system's pronouns with the gold ones, and judges each. Offsets on both sides index the gold text. */
export function judgePronouns(document: GoldDocument, answers: readonly Answer[]): Outcome[] {
  const named = new Set<string | null>(document.phrases.map((phrase) => phrase.entity));
  const outcomes = pairPronouns(document, answers).map(({ gold, answer }): Outcome => {
    const { start, end, kind } = gold ?? (answer as Answer);
    const expected = gold?.person === 3 && named.has(gold.entity);
    const antecedent = answer?.person === 3 ? answer.antecedent : null;
    const right = expected && antecedent !== null && entitiesOf(document, antecedent).includes(gold.entity as string);
    return { start, end, kind, gold, answer, expected, given: antecedent !== null, right };
  });
  return outcomes.sort((a, b) => a.start - b.start);
}

/** Whether `candidate` would be a right antecedent; for judging runners-up and proposals. */
export function isRightAntecedent(document: GoldDocument, pronoun: GoldPronoun, candidate: Mention): boolean {
  return pronoun.entity !== null && entitiesOf(document, givenPhrase(candidate)).includes(pronoun.entity);
}

function pairPronouns({ text, pronouns }: GoldDocument, answers: readonly Answer[]) {
  const golds = pronouns.filter((pronoun) => !isLeftOut(text, pronoun));
  const byPlace = new SpanIndex(golds, (gold) => gold);
  const byParent = new SpanIndex(golds, (gold) => gold.parent ?? { start: 0, end: 0 });
  const unpaired = new Set(golds);
  const pairs: Pick<Outcome, "gold" | "answer">[] = [];
  for (const answer of answers) {
    if (isLeftOut(text, answer)) continue;
    // Another tool's CoNLL-U may lack the tags that tell which word agrees, so its zeros may also match by parent.
    const near = [...byPlace.overlapping(answer), ...(answer.parent ? byParent.overlapping(answer.parent) : [])];
    const gold = near.find((candidate) => unpaired.has(candidate) && isSameSlot(candidate, answer)) ?? null;
    if (gold) unpaired.delete(gold);
    pairs.push({ gold, answer });
  }
  for (const gold of unpaired) pairs.push({ gold, answer: null });
  return pairs;
}

/** One word may bear several: _annesiydi_ has a subject and a possessor, and _oymuş_ is a pronoun with a subject. */
function isSameSlot(gold: GoldPronoun, answer: Answer): boolean {
  return gold.kind === "zero" ? answer.kind === "zero" && answer.role === gold.role : answer.kind !== "zero";
}

const phraseIndexes = new WeakMap<GoldDocument, SpanIndex<GoldPhrase>>();

/** The gold entities of the noun phrase that `phrase` is, by its head. */
export function entitiesOf(document: GoldDocument, phrase: GivenPhrase): string[] {
  const index = phraseIndexes.get(document) ?? new SpanIndex(document.phrases, ({ head }) => head);
  phraseIndexes.set(document, index);
  const isGroup = phrase.conjuncts.length > 0;
  const atHead = phrasesAtHead(index.overlapping(phrase.head), phrase);
  const matches = atHead.filter(({ shape }) => shape === "either" || shape === (isGroup ? "group" : "single"));
  // _Ana y Luis_ is not Ana, and the _y_ of _los hijos de Ana y Luis_ does not belong to _los hijos y sus amigos_.
  const conjunctions = phrase.conjuncts
    .slice(1)
    .flatMap((next, at) => index.overlapping({ start: (phrase.conjuncts[at] as Span).end, end: next.start }))
    .filter(({ shape }) => shape === "conjunction");
  return [...matches, ...conjunctions].map(({ entity }) => entity);
}

/** A name may hold another (_Banco de España_): only the phrase at the head word, or else the first, is meant. */
function phrasesAtHead(found: readonly GoldPhrase[], { headWord }: GivenPhrase): GoldPhrase[] {
  const anchor = found.find(({ head }) => overlaps(head, headWord)) ?? found[0];
  return anchor ? found.filter(({ head }) => contains(head, anchor.head) && head.start === anchor.head.start) : [];
}
