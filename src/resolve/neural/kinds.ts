import { type Gender, type Mention, nameTypeOf, REFERENT_KINDS } from "../../core/mention.js";
import type { Link } from "../../core/resolved.js";
import type { Language } from "../../core/syntax.js";
import { lemmaOf, sexOfNoun } from "../../languages/listed-nouns.js";
import { wordsIn } from "../../languages/names.js";
import { packFor } from "../../languages/registry.js";
import type { Judgement, Verdict } from "./judgement.js";
import type { Pointer } from "./pointers.js";

const SURE = 0.7;
/** A sex must have this much of the probability of being a person, and this much of that of the two sexes. */
const SHOWN = 0.62;
const UNDISPUTED = 0.82;

/** How many of the linker's judgements a phrase that spells its sex out is worth. */
const SPELLED_OUT = 5;

/** The sex that a title, a kinship word or a person's name gives. The linker sees only one word of a phrase. */
function spelledSex(mention: Mention, language: Language): Gender | null {
  if (mention.conjuncts || mention.number === "plural") return null;
  const isName = mention.kind === "name";
  if (isName && nameTypeOf(mention) !== "person") return null;
  const words = wordsIn(mention.sentence, mention.headSpan);
  const { men, people } = packFor(language).lexicon;
  const agreesWithSex = isName || words.some((word) => [men, people].some((list) => list.has(lemmaOf(word, language))));
  return words.map((word) => sexOfNoun(word, language)).find(Boolean) ?? (agreesWithSex ? mention.gender : null);
}

/** He, she or it for each pronoun: what the linker says at the pronoun, weighed with what its entity's phrases tell. */
export function referentKinds(
  pointers: readonly Pointer[],
  { sets }: Judgement,
  language: Language,
): (verdict: Verdict) => NonNullable<Link["referent"]> {
  const entities = new Map<Mention, { sums: number[]; total: number; weight: number }>();
  for (const { mention, isPhrase, kinds } of pointers) {
    if (!isPhrase || kinds.length === 0) continue;
    const entity = entities.get(sets.find(mention)) ?? { sums: kinds.map(() => 0), total: 0, weight: 1 };
    const sex = spelledSex(mention, language);
    const own = sex
      ? REFERENT_KINDS.map((kind) => (kind === (sex === "feminine" ? "she" : "he") ? SPELLED_OUT : 0))
      : kinds;
    entities.set(sets.find(mention), {
      sums: entity.sums.map((sum, kind) => sum + (own[kind] ?? 0)),
      total: entity.total + (sex ? SPELLED_OUT : 1),
      weight: sex ? SPELLED_OUT : entity.weight,
    });
  }
  return ({ pointer, named }) => {
    const weighed = [...pointer.kinds];
    for (const { likeliest, probability } of named) {
      const { sums = [], total = 1, weight = 1 } = entities.get(sets.find(likeliest.mention)) ?? {};
      for (const [kind, sum] of sums.entries())
        weighed[kind] = (weighed[kind] ?? 0) + (probability * weight * sum) / total;
    }
    const total = weighed.reduce((sum, each) => sum + each, 0);
    const [he = 0, she = 0, it = 0] = (["he", "she", "it"] as const).map(
      (kind) => (weighed[REFERENT_KINDS.indexOf(kind)] ?? 0) / total,
    );
    if (it > 1 - SURE) return { isPerson: it > SURE ? false : null, sex: null };
    const isShown = Math.max(he, she) > Math.max(SHOWN * (1 - it), UNDISPUTED * (he + she));
    return { isPerson: true, sex: isShown ? (he > she ? "masculine" : "feminine") : null };
  };
}
