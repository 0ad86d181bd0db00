// Whom a pronoun cannot mean, given what is known of them.
import type { Mention } from "../core/mention.js";
import type { Draft } from "./board.js";
import { type Character, SEXES } from "./cast.js";
import type { Voices } from "./voices.js";

/** Of the probability that is ruled out, this much goes to nobody, so that a faint runner-up does not become sure. */
const DOUBT = 0.05;
const KEPT_ENDS = 16;

/** _Ella_ is not a man, though _la víctima_ may be one, and be _hallada_. */
export function disagrees({ gender }: Mention, { english }: Character, phrase?: Mention): boolean {
  const sex = english && SEXES[english];
  return !!sex && !!gender && gender !== sex && !(phrase?.kind === "nominal" && phrase.gender === gender);
}

/** Takes from each pronoun what leads to a character of the other sex, or to its own speaker unless it is _I_ or _we_. */
export function ruleOut(drafts: readonly Draft[], characters: ReadonlyMap<Draft, Character>, voices: Voices): void {
  const reached = new Map<Draft, Map<Draft, number>>();
  const endsOf = (target: Draft) => reached.get(target) ?? new Map(characters.has(target) ? [[target, 1]] : []);
  for (const draft of drafts) {
    if (draft.isPhrase) continue;
    const { mention } = draft;
    const speaker = mention.person === 1 ? undefined : voices.speakerOf(mention);
    const isBarred = (end: Draft) => {
      const character = characters.get(end) as Character;
      return !draft.pinned && (character === speaker || disagrees(mention, character, end.mention));
    };
    const ends = new Map<Draft, number>();
    let barred = 0;
    for (const [target, probability] of draft.options) {
      let kept = probability;
      for (const [end, share] of endsOf(target)) {
        if (isBarred(end)) kept -= probability * share;
        else ends.set(end, (ends.get(end) ?? 0) + probability * share);
      }
      barred += probability - kept;
      if (kept > 1e-6) draft.options.set(target, kept);
      else draft.options.delete(target);
    }
    draft.none += DOUBT * barred;
    const total = 1 - (1 - DOUBT) * Math.min(1, barred);
    draft.none /= total;
    for (const [target, probability] of draft.options) draft.options.set(target, probability / total);
    const likeliest = [...ends].sort((a, b) => b[1] - a[1]).slice(0, KEPT_ENDS);
    reached.set(draft, new Map(likeliest.map(([end, probability]) => [end, probability / total])));
    const shareOf = (character: Character) =>
      likeliest.reduce(
        (sum, [end, probability]) => sum + (characters.get(end) === character ? probability / total : 0),
        0,
      );
    voices.markFormal(draft, shareOf);
  }
}
