// Hints inside the sentence, since a machine translator is given no notes: _Çok yorgundu [she]._
import { insertAt, type Splice } from "../../core/edits.js";
import { groupBy } from "../../core/group-by.js";
import type { FollowedLink, ResolvedText } from "../../core/resolved.js";
import type { Prose } from "../../read/prose/prose.js";
import { type Hint, hintsOf } from "./hints.js";

/** Whether a translator could go wrong without it: not for _yo_, _ella_ or _llegaron_. */
function isNeeded({ link: { pronoun }, english }: Hint): boolean {
  const { person, formal, kind, role, gender, number } = pronoun;
  if (english === undefined || person !== 3) return false;
  if (formal) return !/^usted/i.test(pronoun.head.form);
  if (/^(?:they|them|each)/.test(english)) return number !== "plural";
  return !(kind === "personal" && role !== "object" && gender !== null && !english.startsWith("it"));
}

/** For each word that needs one, the first pronoun that the hint is for, and the hint's places in the source. */
export function inlineHints(
  resolved: ResolvedText,
  prose: Prose,
  minConfidence = 0,
): { link: FollowedLink; splices: Splice[] }[] {
  const hints = hintsOf(resolved, prose).filter(
    (hint) => (hint.link.confidence ?? 1) >= minConfidence && isNeeded(hint),
  );
  // A translator carries a hint on through its sentence, until someone else comes in.
  const news = hints.filter(({ link, segment, english }, at) => {
    const before = hints[at - 1];
    const isSamePlace = before?.link.pronoun.sentence === link.pronoun.sentence && before.segment === segment;
    return !isSamePlace || before.link.chain !== link.chain || before.english !== english;
  });
  return [...groupBy(news, ({ link }) => link.pronoun.head.token.end)].flatMap(([end, own]) => {
    const hint = ` [${own.map(({ english }) => english).join(", ")}]`;
    const splices = prose.map.place(insertAt(end, hint)) ?? [];
    const isThere = splices.some(({ start }) => prose.source.startsWith(hint, start));
    return isThere ? [] : [{ link: (own[0] as Hint).link, splices }];
  });
}
