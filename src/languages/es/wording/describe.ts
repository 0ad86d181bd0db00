import type { Mention } from "../../../core/mention.js";
import { toGender, toNumber } from "../../features.js";
import type { Description } from "../../wording.js";
import { titleOf } from "../words.js";
import { determinersOf, name } from "./names.js";
import { article, lower } from "./seams.js";
import { BOUND_ADJECTIVES, EMPTY_HEADS, NON_SPECIFIC } from "./words.js";

const OWN_POSSESSIVE = /^(mi|tu|nuestr[oa]|vuestr[oa])s?$/;

export function describe(source: Mention): Description | undefined {
  return source.kind === "name" ? name(source) : description(source);
}

/** _El alcalde_ for _un alcalde que nadie conocía_. */
function description(source: Mention): Description | undefined {
  const { sentence, head } = source;
  const determiners = determinersOf(source, head);
  const determiner = determiners.at(-1);
  const isNoun = head.upos === "NOUN" || head.upos === "PROPN" || (head.upos === "ADJ" && determiner !== undefined);
  if (!isNoun || !/^\p{L}[\p{L}-]+$/u.test(head.form) || EMPTY_HEADS.has(head.lemma) || titleOf(head.form)?.bare)
    return undefined;
  if (determiners.some((word) => NON_SPECIFIC.has(lower(word)) || lower(word) === "lo")) return undefined;
  // The article tells _la periodista_ from _el periodista_, and misleads only in _el agua_.
  const gender =
    head.feats.Gender === "Fem"
      ? "feminine"
      : (toGender(determiner?.feats.Gender) ?? source.gender ?? titleOf(head.form)?.gender);
  const number = toNumber(head.feats.Number) ?? source.number ?? (lower(head).endsWith("s") ? null : "singular");
  if (!gender || !number) return undefined;
  const before = sentence.words[head.id - 2];
  const isBound = before?.head === head.id && BOUND_ADJECTIVES.has(lower(before));
  const noun = `${isBound ? `${lower(before)} ` : ""}${lower(head)}`;
  const possessive = determiners.map(lower).find((form) => OWN_POSSESSIVE.test(form) || /^sus?$/.test(form));
  const owner = possessive === undefined ? undefined : OWN_POSSESSIVE.test(possessive) ? "speaker" : "other";
  if (!determiner && /^(?:mamá|papá)$/.test(noun))
    return { text: noun, kind: "description", source, number, gender, owner: "speaker" };
  const text = `${owner === "speaker" ? possessive : article(gender, number, noun)} ${noun}`;
  return { text, kind: "description", source, number, gender, owner };
}
