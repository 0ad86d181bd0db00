import { groupBy } from "../core/group-by.js";
import { isNounPhrase, type Mention } from "../core/mention.js";
import { phraseWords, spell } from "../core/phrase.js";
import type { AnyLanguage, Word } from "../core/syntax.js";
import { children, hasTree, relation } from "../core/tree.js";
import { isCapitalized } from "../languages/letters.js";
import { isSameName, nameKey, ownName, wholeName, wordsIn } from "../languages/names.js";
import { anyPackFor } from "../languages/registry.js";

const LONGEST_DESCRIPTION = 8;
/** A name is a stray where its entity is called otherwise this many times as often. */
const STRAY_RATIO = 4;

/** The phrase without its clauses and appositions. */
function coreWords(mention: Mention, language: AnyLanguage): readonly Word[] {
  const { kind, sentence, head, conjuncts } = mention;
  const name = conjuncts ? [] : wholeName(mention, language);
  if (kind === "name") return name.length > 0 ? name : ownName(mention);
  if (name.length > 1 && name.every(({ form }) => isCapitalized(form))) return name;
  if (!hasTree(sentence)) return wordsIn(sentence, mention);
  const isAside = (word: Word) =>
    ["acl", "advcl", "appos", "advmod", "obl"].includes(relation(word)) ||
    (relation(word) === "conj" && !conjuncts) ||
    (!conjuncts && sentence.words[word.id - 2]?.form === ",");
  const words = phraseWords(sentence, head, isAside);
  const hasClause = words.some((word) => word.upos === "VERB");
  if (!hasClause && (conjuncts || words.length <= LONGEST_DESCRIPTION)) return words;
  return phraseWords(
    sentence,
    head,
    (word) => isAside(word) || !["det", "nummod", "flat", "conj"].includes(relation(word)),
  );
}

/** How often the entity is called by each phrase's words, in any of their forms. A name may be tagged as a noun. */
function usesCounter(phrases: readonly Mention[], language: AnyLanguage): (phrase: Mention) => number {
  const spelled = (phrase: Mention) => nameKey(phrase, language).join(" ");
  const spellings = [...groupBy(phrases, spelled)].map(([text, own]) => ({ key: text.split(" "), uses: own.length }));
  const byWord = groupBy(
    spellings.flatMap((spelling) => spelling.key.map((word) => ({ word, spelling }))),
    ({ word }) => word,
  );
  return (phrase) => {
    const key = nameKey(phrase, language);
    const near = new Set(key.flatMap((word) => byWord.get(word)?.map(({ spelling }) => spelling) ?? []));
    return [...near].reduce((sum, other) => sum + (isSameName(key, other.key) ? other.uses : 0), 0);
  };
}

/** Tells which of an entity's phrases are names that it does not go by: one from a simile, or a rare and late one. */
export function isStrayName(phrases: readonly Mention[], language: AnyLanguage): (phrase: Mention) => boolean {
  const { likening } = anyPackFor(language).naming;
  const isSimile = ({ sentence, head }: Mention) => children(sentence, head).some(({ form }) => likening?.test(form));
  const usesOf = usesCounter(phrases, language);
  const most = phrases.reduce((count, phrase) => Math.max(count, usesOf(phrase)), 0);
  const firstKey = phrases[0] ? nameKey(phrases[0], language) : [];
  return (phrase) => {
    if (phrase.kind !== "name" || phrases.length === 1) return false;
    const uses = usesOf(phrase);
    if (uses === 1 && isSimile(phrase)) return true;
    // A name that brings the entity in, or is set beside a noun for it, is its own: _el presidente, Aznar_.
    const isGiven =
      isSameName(nameKey(phrase, language), firstKey) || phrase.nameHead || phrase.head.deprel === "appos";
    return !isGiven && uses * STRAY_RATIO <= most;
  };
}

/** The mention that names an entity best: the fullest form of its usual name, or else its usual description. */
export function namingMention(mentions: readonly Mention[], language: AnyLanguage): Mention | undefined {
  const all = mentions.filter(isNounPhrase);
  const [isStray, usesOf] = [isStrayName(all, language), usesCounter(all, language)];
  const phrases = all.filter((phrase) => !isStray(phrase));
  const commonest = (some: readonly Mention[]) =>
    some.map((mention) => ({ mention, uses: usesOf(mention) })).sort((a, b) => b.uses - a.uses)[0]?.mention;
  const named = phrases.filter(({ kind }) => kind === "name");
  const usual = commonest(named);
  if (!usual) return phrases.find(({ conjuncts }) => conjuncts) ?? commonest(phrases) ?? all[0];
  // In a book the parser will, once, take _Teresa pálida_ or _Arturo—Ve_ for a name.
  const looksLikeName = (mention: Mention) => {
    const words = ownName(mention);
    return isCapitalized(words.at(-1)?.form ?? "") && !/[—–―,;:]|--/.test(spell(words));
  };
  const usualKey = nameKey(usual, language);
  const length = (mention: Mention) => ownName(mention).length;
  return named
    .filter((mention) => isSameName(nameKey(mention, language), usualKey) && looksLikeName(mention))
    .reduce((best, name) => (length(name) > length(best) || !looksLikeName(best) ? name : best), usual);
}

/** The mention as it would stand in an index: _Ayşe'nin annesi_ for _annesini_, whose `owner` is _Ayşe_. */
export function standaloneName(mention: Mention, language: AnyLanguage, owner?: string): string {
  const words = coreWords(mention, language);
  return (
    anyPackFor(language).naming.citationForm(mention, words, mention.kind === "name" ? undefined : owner) ||
    spell(words)
  );
}
