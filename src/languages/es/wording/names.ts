import type { Gender, Mention } from "../../../core/mention.js";
import { nameWords, spell } from "../../../core/phrase.js";
import type { Word } from "../../../core/syntax.js";
import { children, parent, relation } from "../../../core/tree.js";
import { namesPerson } from "../../animacy.js";
import { firstNameGender, toGender } from "../../features.js";
import { isCapitalized } from "../../letters.js";
import type { Description, Reading } from "../../wording.js";
import { ANIMACY } from "../animacy.js";
import { titleOf } from "../words.js";
import { article, lower } from "./seams.js";
import { RANKS } from "./words.js";

const LONGEST_NAME = 7;
const ARTICLE = /^(el|l[ao]s?)$/;

export const determinersOf = ({ sentence }: Mention, head: Word) =>
  children(sentence, head).filter((word) => relation(word) === "det" && word.id < head.id);

const bareForm = (word: Word | undefined) => lower(word).replace(/\.$/, "");
const isTitle = (word: Word | undefined) => titleOf(word?.form) !== undefined || RANKS.has(bareForm(word));

/** The name with its titles: _señor don Pedro_, _señora de Ruiz_. After a title the capitals show it, whatever the tags say. */
export function wholeName({ sentence, head, nameHead = head }: Mention): readonly Word[] {
  const { words } = sentence;
  const own = nameWords(sentence, nameHead);
  let [from, to] = [(own[0] as Word).id - 1, (own.at(-1) as Word).id];
  if (own.some(({ form }) => isCapitalized(form))) while (isTitle(words[from - 1])) from--;
  if (!isTitle(words[from])) return own;
  const isPart = (at: number): boolean =>
    isCapitalized(words[at]?.form ?? "") ||
    (isTitle(words[at - 1]) && isTitle(words[at]) && isPart(at + 1)) ||
    (lower(words[at]) === "de" && /^(?:señora|sra)$/.test(bareForm(words[at - 1])) && isPart(at + 1));
  while (isPart(to)) to++;
  return words.slice(from, to);
}

/** A common noun needs an article to be a subject: _Rosa llegó_, but _la rosa_. */
export function readingOf({ sentence, head, number }: Mention): Reading | undefined {
  const dependents = children(sentence, head).map(relation);
  if (dependents.includes("det")) return head.upos === "PROPN" ? undefined : "noun";
  const isBare = !dependents.some((one) => ["amod", "nmod", "nummod", "conj", "flat", "appos"].includes(one));
  const opensClause = relation(head) === "nsubj" && head.head > head.id;
  return isBare && opensClause && number !== "plural" && !ANIMACY.surelyThing.test(lower(head)) ? "name" : undefined;
}

export function isPersonName({ head, nameHead = head }: Mention): boolean {
  return nameHead.nameType === "person" || firstNameGender(nameHead.form) !== null;
}

/** _Ana_, _doña Inés_, _el señor Robles_, _el Gobierno_, _el río Ebro_. */
export function name(source: Mention): Description | undefined {
  const words = wholeName(source);
  if (words.length > LONGEST_NAME || words.some(({ form }) => /^[^\p{L}\d&-]+$/u.test(form))) return undefined;
  const own = words.findIndex((word) => !isTitle(word));
  const named = own > 0 ? titled(source, words.slice(0, own), words.slice(own)) : untitled(source, words);
  return named && { ...named, kind: "name", source, number: source.number ?? "singular" };
}

type Named = Pick<Description, "text" | "gender">;

function titled(source: Mention, titles: readonly Word[], name: readonly Word[]): Named {
  const first = titles[0] as Word;
  const before = source.sentence.words[first.id - 2];
  const gender = titleGender(first, before) ?? source.gender ?? firstNameGender(name[0]?.form ?? "");
  // Abbreviations and saints keep their capital: _la Dra. Ruiz_, _San Martín_.
  const written = titles.map((title) => (/\.$|^(?:San|Santa|[SD]ra?)$/.test(title.form) ? title.form : lower(title)));
  const text = [...written, spell(name)].join(" ");
  if (titleOf(first.form)?.bare || /^d(?:ña|\.ª|ª)?$/.test(bareForm(first))) return { text, gender };
  // _Coronel Vega_ may be a man or a woman.
  return { text: gender ? `${article(gender, "singular", "")} ${text}` : spell(name), gender };
}

function titleGender(title: Word, before: Word | undefined): Gender | null {
  if (/^(?:el|l|la)$/.test(lower(before))) return lower(before) === "la" ? "feminine" : "masculine";
  return titleOf(title.form)?.gender ?? RANKS.get(bareForm(title)) ?? null;
}

function untitled(source: Mention, words: readonly Word[]): Named | undefined {
  const { sentence, head, nameHead = head } = source;
  const before = sentence.words[(words[0] as Word).id - 2];
  const isPerson = isPersonName(source) || firstNameGender(words[0]?.form ?? "") !== null;
  const noun = nameHead === head ? parent(sentence, head) : head;
  const isApposed = before !== undefined && before === noun && before.upos === "NOUN";
  const isRole = namesPerson(ANIMACY, lower(noun));
  const needsNoun = isApposed && !isPerson && !isRole && (nameHead !== head || nameHead.nameType !== "organization");
  const determiner = determinersOf(source, needsNoun ? before : nameHead).at(-1);
  // _El joven Pedro_ is _Pedro_, but _el Zarco_ keeps his article.
  const keepsArticle = determiner !== undefined && (!isPerson || determiner === before);
  if (!keepsArticle) return { text: spell(words), gender: isApposed && !isPerson ? null : source.gender };
  if (!ARTICLE.test(lower(determiner))) return needsNoun ? { text: spell(words), gender: null } : undefined;
  const lead = needsNoun ? `${lower(determiner)} ${lower(before)}` : lower(determiner);
  return { text: `${lead} ${spell(words)}`, gender: toGender(determiner.feats.Gender) };
}
