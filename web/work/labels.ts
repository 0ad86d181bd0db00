import { anchorOf } from "../../src/analyse/model/anchors.js";
import { groupBy } from "../../src/core/group-by.js";
import type { Known, KnownLink } from "../../src/core/known.js";
import type { Mention } from "../../src/core/mention.js";
import { writtenSpan } from "../../src/core/phrase.js";
import type { Span } from "../../src/core/syntax.js";
import type { LabelledDocument, LabelledMention, LabelledZero } from "../../src/read/labelled.js";
import type { Reading } from "../../src/reading.js";
import { tidy } from "./facts.js";
import { linkOn, overlap, placeOf } from "./places.js";

/** The facts that turn the model's reading, with its noun `phrases`, into what the labels say. */
export function knownFromLabels(
  reading: Reading,
  phrases: readonly Mention[],
  { mentions, zeros, kinds = {} }: LabelledDocument,
): Known {
  const place = ({ start, end }: Span) => ({ start, end, text: reading.prose.source.slice(start, end) });
  // A coordination is labelled at its conjunction.
  const groups = new Map(
    phrases.flatMap((one) => {
      const word = one.conjuncts && anchorOf(one)?.word;
      return word ? [[placeOf(reading, word).start, placeOf(reading, writtenSpan(one))] as const] : [];
    }),
  );
  const nouns = groupBy(
    mentions.filter(({ pronoun }) => !pronoun),
    ({ entity }) => entity,
  );
  const placesOf = (entity: string) => (nouns.get(entity) ?? []).map((noun) => groups.get(noun.start) ?? place(noun));
  const entities = [...nouns.keys()]
    .filter((entity) => entity !== null)
    .map((entity) => {
      const kind = kinds[entity];
      return { mentions: placesOf(entity), english: kind === "person" ? undefined : kind };
    });

  const link = (label: LabelledMention | LabelledZero): KnownLink => {
    const targets = (label.entity?.split("+") ?? []).flatMap((entity) => placesOf(entity).slice(0, 1));
    return {
      ...place(label),
      pronoun: true,
      ...("role" in label && { role: label.role, person: label.person, formal: false }),
      ...(label.formal && { formal: true }),
      entity: targets.length > 1 ? targets : (targets[0] ?? null),
    };
  };
  const links = [...zeros, ...mentions.filter(({ pronoun }) => pronoun)].map(link);
  const unlabelled = reading.resolved.links
    .map(({ pronoun }) => linkOn(reading, pronoun))
    .filter((found) => !links.some((label) => label.role === found.role && overlap(label, found)));
  return tidy({ entities, links: [...links, ...unlabelled.map((found) => ({ ...found, pronoun: false }))] });
}
