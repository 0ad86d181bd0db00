import { anchorOf } from "../analyse/model/anchors.js";
import { isNounPhrase, type ReferentKind } from "../core/mention.js";
import type { Chain, FollowedLink, ResolvedText } from "../core/resolved.js";
import type { Phrase, Span } from "../core/syntax.js";
import { referentOf } from "../entities/english/referent.js";
import { ownName } from "../languages/names.js";
import type { LabelledDocument, LabelledMention, LabelledZero } from "../read/labelled.js";

/** A result as a record of a labelled set: its pronouns, and every phrase of the entities that they refer to. */
export function toLabelled({ language, text, links, chains }: ResolvedText, id = "text"): LabelledDocument {
  const phrase = ({ start, end }: Span): Phrase => ({ start, end, text: text.slice(start, end) });
  const isNamed = ({ mentions }: Chain) => mentions.some(isNounPhrase);
  const partsOf = (chain: Chain) =>
    isNamed(chain) ? [chain] : (chain.parts ?? []).map((part) => chains[part] as Chain);
  const labels = new Map(
    chains.map((chain) => {
      const parts = partsOf(chain);
      return [chain, parts.length > 0 && parts.every(isNamed) ? parts.map(labelOf).join("+") : null];
    }),
  );

  const mentions: LabelledMention[] = [];
  const zeros: LabelledZero[] = [];
  const kinds: Record<string, ReferentKind> = {};
  for (const link of links) {
    const { kind, role, person, formal } = link.pronoun;
    const label = { ...phrase(link.pronoun), entity: labels.get(link.chain) ?? null, ...(formal && { formal }) };
    if (kind === "zero") zeros.push({ ...label, role: role === "possessor" ? role : "subject", person });
    else mentions.push({ ...label, pronoun: true });
    const shown = label.entity === labelOf(link.chain) && kindOf(link, language);
    if (shown) kinds[labelOf(link.chain)] ??= shown;
  }
  for (const chain of new Set([...new Set(links.map((link) => link.chain))].flatMap(partsOf))) {
    for (const mention of chain.mentions.filter(isNounPhrase)) {
      const name = mention.kind === "name" ? ownName(mention) : [mention.head];
      const words = mention.conjuncts ? [anchorOf(mention)?.word] : name;
      const [first, last] = [words[0], words.at(-1)];
      if (first && last)
        mentions.push({ ...phrase({ start: first.start, end: last.end }), entity: labelOf(chain), pronoun: false });
    }
  }
  return { id, text, mentions: mentions.sort((a, b) => a.start - b.start), zeros, kinds };
}

const labelOf = ({ id }: Chain) => `e${id + 1}`;

function kindOf(link: FollowedLink, language: ResolvedText["language"]): ReferentKind | undefined {
  const { isPerson, sex, number } = referentOf(link, language);
  if (isPerson === null) return undefined;
  if (!isPerson) return "it";
  return !sex || number === "plural" ? "person" : sex === "feminine" ? "she" : "he";
}
