// What a translator is told of each pronoun, whichever file it is written to.
import type { EnglishForm } from "../../core/document.js";
import type { Chain, FollowedLink, ResolvedText } from "../../core/resolved.js";
import { spanAt } from "../../core/search.js";
import { englishForm } from "../../entities/english/forms.js";
import type { Prose, Segment } from "../../read/prose/prose.js";

export interface Hint {
  readonly link: FollowedLink;
  /** The cue or segment that holds it, in a format that has them. */
  readonly segment: Segment | undefined;
  readonly speaker: string | undefined;
  /** The written word, and which of its pronouns is meant where that is not plain: _verlo (lo)_, _annesi (whose)_. */
  readonly word: string;
  readonly who: string | undefined;
  readonly english: Exclude<EnglishForm, "unknown"> | undefined;
}

/** A hint for each pronoun, in text order. */
export function hintsOf(
  { language, text, links, chains }: ResolvedText,
  { map, segments = [], speakers }: Prose,
): Hint[] {
  return links.map((link) => {
    const { kind, role, head, start, end } = link.pronoun;
    const [token, own] = [text.slice(head.token.start, head.token.end), text.slice(start, end)];
    const part = kind === "zero" ? role === "possessor" && "whose" : !own.includes(token) && own;
    const english = englishForm(link, language);
    return {
      link,
      segment: spanAt(segments, map.toSource({ start, end }).start),
      speaker: spanAt(speakers, start)?.name,
      word: part ? `${token} (${part})` : own,
      who: whoOf(link.chain, chains),
      english: english === "unknown" ? undefined : english,
    };
  });
}

/** An entity's name, or those of a group's members. */
function whoOf({ name, parts = [] }: Chain, chains: readonly Chain[]): string | undefined {
  return name ?? (parts.flatMap((id) => chains[id]?.name ?? []).join(" + ") || undefined);
}
