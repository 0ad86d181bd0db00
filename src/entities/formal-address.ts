import type { Mention } from "../core/mention.js";
import type { MentionSets } from "../core/mention-sets.js";
import { quotationNumbers } from "../core/quotations.js";
import type { Link } from "../core/resolved.js";
import type { Sentence } from "../core/syntax.js";
import type { Resolution } from "../resolve/resolver.js";

/** How many sentences an _usted_ speaks for. A wrong "you" is worse than a missed one, so links must be sure. */
const REACH = 3;
const LEAST_CONFIDENCE = 0.7;

/**
 * The third-person pronouns that stand for _usted_: the subject of a command (_pase_), and those whose entity is
 * called _usted_, or given a command, in the same turn of speech.
 */
export function formalPronouns(sentences: readonly Sentence[], { links }: Resolution, sets: MentionSets): Set<Mention> {
  const isAddress = ({ formal, kind, head }: Mention) => formal || (kind === "zero" && head.feats.Mood === "Imp");
  const thirdPersons = links
    .filter(
      ({ pronoun, confidence }) =>
        pronoun.person === 3 && (isAddress(pronoun) || (confidence ?? 1) >= LEAST_CONFIDENCE),
    )
    .map(({ pronoun }) => pronoun);
  const formal = new Set<Mention>();
  if (!thirdPersons.some(isAddress)) return formal;
  const quotationOf = quotationNumbers(sentences);
  const turnOf = ({ sentence, head }: Mention) => (quotationOf(sentence, head) ? sentence.paragraph : -1);
  const sweep = (inOrder: readonly Mention[]) => {
    const latest = new Map<Mention, Mention>();
    for (const pronoun of inOrder) {
      if (isAddress(pronoun)) latest.set(sets.find(pronoun), pronoun);
      const address = latest.get(sets.find(pronoun));
      if (!address || turnOf(address) !== turnOf(pronoun)) continue;
      if (Math.abs(address.sentence.index - pronoun.sentence.index) <= REACH) formal.add(pronoun);
    }
  };
  sweep(thirdPersons);
  sweep(thirdPersons.toReversed());
  return formal;
}

/** The resolution with `formal` set on those pronouns. */
export function markFormal(resolution: Resolution, formal: ReadonlySet<Mention>): Resolution {
  const marked = new Map([...formal].map((pronoun): [Mention, Mention] => [pronoun, { ...pronoun, formal: true }]));
  const current = (mention: Mention) => marked.get(mention) ?? mention;
  const relink = (link: Link): Link => ({
    ...link,
    pronoun: current(link.pronoun),
    antecedent: link.antecedent && current(link.antecedent),
    alternatives: link.alternatives.map((choice) => ({ ...choice, antecedent: current(choice.antecedent) })),
  });
  return {
    mentions: resolution.mentions.map(current),
    links: resolution.links.map(relink),
    ...(resolution.chains && { chains: resolution.chains.map((chain) => chain.map(current)) }),
  };
}
