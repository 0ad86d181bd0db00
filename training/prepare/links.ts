import { vectorSources } from "../../src/analyse/model/mention-vectors.js";
import { isPronoun, type Mention } from "../../src/core/mention.js";
import type { Word } from "../../src/core/syntax.js";
import { candidateLists } from "../../src/resolve/neural/candidates.js";
import { MENTION_FEATURES } from "../../src/resolve/neural/mention-features.js";
import { PAIR_FEATURES, pairsOf } from "../../src/resolve/neural/pair-features.js";
import { type Profile, profiles } from "../../src/resolve/neural/profile.js";
import type { Annotated } from "./annotated.js";

type Tables = Record<"mentions" | "mentionFeatures" | "pairs" | "pairFeatures", number[][]>;

/** The resolver's inputs for a document, with every answer that its labels allow marked as right. */
export function linkTables(document: Annotated, slotOf: ReadonlyMap<Word | undefined, number>): Tables {
  const tables: Tables = { mentions: [], mentionFeatures: [], pairs: [], pairFeatures: [] };
  if (!document.coreference) return tables;
  const { mentions, entities, complete } = document.coreference;
  const all = profiles({ ...document, mentions });
  const entity = ({ mention }: { mention: Mention }) => entities.get(mention);
  for (const candidates of candidateLists(all)) {
    const anaphor = all[tables.mentions.length] as Profile;
    const { mention } = anaphor;
    // Two unlabelled phrases may or may not corefer, and no pronoun tells.
    const open = !complete && !isPronoun(mention) && entity(anaphor) === undefined;
    const isRight = (candidate: Profile) =>
      entity(anaphor) === undefined
        ? open && entity(candidate) === undefined && mayCorefer(anaphor, candidate)
        : entity(candidate) === entity(anaphor);
    const unlabelledKind = !complete && (mention.kind === "relative" || mention.kind === "other");
    const { view, governor } = vectorSources(mention);
    const noneIsRight = open || !candidates.some(isRight);
    const slots = [slotOf.get(mention.head) ?? 0, view, slotOf.get(governor) ?? 0];
    tables.mentions.push([...slots, Number(noneIsRight), Number(isPronoun(mention))]);
    tables.mentionFeatures.push(MENTION_FEATURES.columns(anaphor));
    for (const pair of unlabelledKind ? [] : pairsOf(anaphor, candidates)) {
      tables.pairs.push([anaphor.index, pair.candidate.index, Number(isRight(pair.candidate))]);
      tables.pairFeatures.push(PAIR_FEATURES.columns(pair));
    }
  }
  return tables;
}

/** Leaves Turkish, which has no fully labelled corpus, no room to join unrelated nouns unpunished. */
function mayCorefer(anaphor: Profile, candidate: Profile): boolean {
  if (anaphor.language === "es") return true;
  const sharesWord = anaphor.key === candidate.key || anaphor.name.some((word) => candidate.name.includes(word));
  return sharesWord || (anaphor.mention.head.deprel === "appos" && anaphor.modified === candidate.mention.head);
}
