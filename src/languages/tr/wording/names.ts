import type { Mention } from "../../../core/mention.js";
import { nameWords, spell } from "../../../core/phrase.js";
import { hasSuffix, splitSuffix } from "../../../core/suffix.js";
import type { Sentence, Word } from "../../../core/syntax.js";
import { children, parent, relation } from "../../../core/tree.js";
import { firstNameGender } from "../../features.js";
import { capitalize, isCapitalized, lowerCase } from "../../letters.js";
import type { Description, Reading } from "../../wording.js";
import { ANIMACY } from "../animacy.js";
import { POSSESSED_NAME } from "../irregular.js";
import { isCaseOf, lower } from "./base-form.js";
import { DEEDS, PARTIES, TITLES, WORD_NAMES } from "./words.js";

const LONGEST_NAME = 5;

/** _Bey_ for _Bey'i_, _teyze_ for _teyzeye_; none for _teyzesi_, who is someone else. */
function titleIn(word: Word | undefined): string | undefined {
  const written = lowerCase(splitSuffix(word?.form ?? "").stem, "tr");
  return [...TITLES].find((title) => written.startsWith(title) && isCaseOf({ text: title }, written));
}

/** Whether the two words are one name, however a parser joins them: _Nihat Bey'i_, _Van Gölü_, _Kiraya Veren_. */
function continues(first: Word | undefined, second: Word | undefined): boolean {
  if (!first || !second || !isCapitalized(first.form) || hasSuffix(first.form)) return false;
  if (PARTIES.has(splitSuffix(second.form).stem)) return ["NOUN", "PROPN"].includes(first.upos);
  const isPlace =
    isCapitalized(second.form) &&
    POSSESSED_NAME.test(`${lower(first)} ${lowerCase(splitSuffix(second.form).stem, "tr")}`);
  if (isPlace) return first.upos === "PROPN";
  const title = titleIn(second);
  if (!title) return false;
  if (isCapitalized(second.form)) return !["ADV", "CCONJ", "SCONJ", "PRON", "DET", "INTJ"].includes(first.upos);
  // In _Ali amcaya baktı_ the uncle may be another man.
  const isBound = first.head === second.id || second.head === first.id || /^(?:bey|hanım|efendi)$/.test(title);
  const isName = first.upos === "PROPN" || firstNameGender(first.form) !== null || WORD_NAMES.has(first.form);
  return isName && (isBound || lower(second) === title) && (title !== "hala" || isBound);
}

export function wholeName({ sentence, head, nameHead = head }: Mention): readonly Word[] {
  const { words } = sentence;
  const own = nameWords(sentence, nameHead);
  let [first, last] = [own[0] as Word, own.at(-1) as Word];
  while (continues(words[first.id - 2], first)) first = nameWords(sentence, words[first.id - 2] as Word)[0] as Word;
  while (continues(last, words[last.id])) last = words[last.id] as Word;
  return words.slice(first.id - 1, last.id);
}

/** _Yağmur başladı_ is about the rain, and _Yağmur güldü_ about a girl. */
export function readingOf({ sentence, head }: Mention): Reading | undefined {
  if (!WORD_NAMES.has(head.form)) return undefined;
  const verb = relation(head) === "nsubj" ? parent(sentence, head) : undefined;
  return relation(head) === "vocative" || (verb && isDeed(sentence, verb)) ? "name" : "either";
}

function isDeed(sentence: Sentence, verb: Word): boolean {
  const { lemma } = verb;
  // _Bahar geldi_ says nothing, but _Bahar eve geldi_ does.
  const hasGoal = () => children(sentence, verb).some((word) => relation(word) === "obl" && /[ae]$/.test(word.form));
  if (lemma === "gel") return hasGoal();
  // _Güneş doğdu_, _Gül açtı_.
  if (lemma === "doğ" || lemma === "aç") return false;
  return DEEDS.has(lemma) || ANIMACY.personalPredicates.has(lemma) || ANIMACY.speechVerbs.has(lemma);
}

/** _Ayşe_ for _Ayşe'nin_, with the suffix kept as a guide to its sound. */
export function name(source: Mention): Description | undefined {
  const words = wholeName(source);
  const last = words.at(-1) as Word;
  if (words.length > LONGEST_NAME || !isCapitalized(words[0]?.form ?? "") || words.some(({ upos }) => upos === "PUNCT"))
    return undefined;
  const { stem, apostrophe, suffix: seenSuffix } = splitSuffix(last.form);
  const base = seenSuffix ? stem : withoutEnding(last);
  if (!base || /^l[ae]r/i.test(seenSuffix ?? "")) return undefined;
  const text = spell(words).slice(0, -last.form.length) + base;
  // No apostrophe follows a plural ending: _Türklere_.
  const mark = apostrophe ?? (source.number === "plural" && /l[ae]r$/.test(base) ? "" : undefined);
  return { text, kind: "name", source, number: source.number, gender: null, seenSuffix, apostrophe: mark };
}

/** A name's last word, where no apostrophe shows its end. */
function withoutEnding(word: Word): string | undefined {
  const { form, feats } = word;
  if (firstNameGender(form) || WORD_NAMES.has(form) || PARTIES.has(form)) return form;
  // _Babanızın_ at a sentence's start may be tagged as a name.
  const isUninflected = (feats.Case ?? "Nom") === "Nom" && !/(?:[ıiuü]z[ıiuü]n|s[ıiuü]n[ıiuü]n?)$/.test(form);
  const title = titleIn(word);
  if (title) return isCapitalized(form) ? capitalize(title, "tr") : title;
  if (!isCapitalized(form)) return undefined;
  const plural = feats.Number === "Plur" ? /^.+l[ae]r/.exec(form)?.[0] : undefined;
  if (plural && isCaseOf({ text: plural, apostrophe: "" }, form)) return plural;
  return isUninflected ? form : undefined;
}
