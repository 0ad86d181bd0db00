import type { Mention } from "../../../core/mention.js";
import { nameWords, spell } from "../../../core/phrase.js";
import type { Word } from "../../../core/syntax.js";
import { children, parent, relation } from "../../../core/tree.js";
import { firstNameGender, toGender, toNumber } from "../../features.js";
import type { Description } from "../../wording.js";
import { titleOf } from "../words.js";
import { article, lower } from "./seams.js";
import { BOUND_ADJECTIVES, EMPTY_HEADS, NON_SPECIFIC } from "./words.js";

const LONGEST_NAME = 7;
const ARTICLE = /^(el|l[ao]s?)$/;
const OWN_POSSESSIVE = /^(mi|tu|nuestr[oa]|vuestr[oa])s?$/;

export function describe(source: Mention): Description | undefined {
  return source.kind === "name" ? name(source) : description(source);
}

const determinersOf = ({ sentence }: Mention, head: Word) =>
  children(sentence, head).filter((word) => relation(word) === "det" && word.id < head.id);

/** _Ana_, _don Pedro_, _el Gobierno_, _el río Ebro_. */
function name(source: Mention): Description | undefined {
  const { sentence, head, number } = source;
  const words = nameWords(sentence, head);
  const first = words[0] as Word;
  if (words.length > LONGEST_NAME || words.some(({ form }) => /^[^\p{L}\d&-]+$/u.test(form))) return undefined;
  const before = sentence.words[first.id - 2];
  const isPerson = head.nameType === "person" || firstNameGender(first.form) !== null;
  const isApposed = before !== undefined && before === parent(sentence, head) && before.upos === "NOUN";
  const needsNoun = isApposed && !isPerson && (head.nameType === "place" || head.nameType === "other");
  const determiner = determinersOf(source, needsNoun ? before : head).at(-1);
  // _El joven Pedro_ is _Pedro_, but _el Zarco_ keeps his article.
  const keepsArticle = determiner !== undefined && (!isPerson || determiner === before);
  if (keepsArticle && !ARTICLE.test(lower(determiner))) return undefined;
  const lead = [keepsArticle && determiner, (needsNoun || titleOf(before?.form)?.bare) && before];
  const written = spell(words).replace(/^(Doña|Don|Fray|Sor)(?= )/, (title) => title.toLowerCase());
  const text = [...lead.flatMap((word) => (word ? lower(word) : [])), written].join(" ");
  const gender = keepsArticle ? toGender(determiner.feats.Gender) : source.gender;
  return { text, kind: "name", source, number, gender };
}

/** _El alcalde_ for _un alcalde que nadie conocía_. */
function description(source: Mention): Description | undefined {
  const { sentence, head } = source;
  const determiners = determinersOf(source, head);
  const determiner = determiners.at(-1);
  const isNoun = head.upos === "NOUN" || (head.upos === "ADJ" && determiner !== undefined);
  if (!isNoun || !/^\p{L}[\p{L}-]+$/u.test(head.form) || EMPTY_HEADS.has(head.lemma)) return undefined;
  if (determiners.some((word) => NON_SPECIFIC.has(lower(word)) || lower(word) === "lo")) return undefined;
  // The article tells _la periodista_ from _el periodista_, and misleads only in _el agua_.
  const gender = head.feats.Gender === "Fem" ? "feminine" : (toGender(determiner?.feats.Gender) ?? source.gender);
  const number = toNumber(head.feats.Number) ?? source.number;
  if (!gender || !number) return undefined;
  const before = sentence.words[head.id - 2];
  const isBound = before?.head === head.id && BOUND_ADJECTIVES.has(lower(before));
  const noun = `${isBound ? `${lower(before)} ` : ""}${lower(head)}`;
  const possessive = determiners.map(lower).find((form) => OWN_POSSESSIVE.test(form) || /^sus?$/.test(form));
  const owner = possessive === undefined ? undefined : OWN_POSSESSIVE.test(possessive) ? "speaker" : "other";
  const text = `${owner === "speaker" ? possessive : article(gender, number, noun)} ${noun}`;
  return { text, kind: "description", source, number, gender, owner };
}
