import { isNounPhrase, type Mention } from "../core/mention.js";
import { phraseWords, spell } from "../core/phrase.js";
import type { AnyLanguage, Word } from "../core/syntax.js";
import { hasTree, relation } from "../core/tree.js";
import { isCapitalized } from "../languages/letters.js";
import { isSameName, nameKey, ownName, wordsIn } from "../languages/names.js";
import { anyPackFor } from "../languages/registry.js";

const LONGEST_DESCRIPTION = 8;

/** The phrase without its clauses and appositions. */
function coreWords(mention: Mention): readonly Word[] {
  const { kind, sentence, head, conjuncts } = mention;
  if (kind === "name") return ownName(mention);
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

/** The mention that names an entity best: its fullest name, or else its first description. */
export function namingMention(mentions: readonly Mention[], language: AnyLanguage): Mention | undefined {
  const phrases = mentions.filter(isNounPhrase);
  const names = phrases
    .filter(({ kind }) => kind === "name")
    .map((mention) => ({ mention, key: nameKey(mention, language) }));
  if (names.length === 0) return phrases.find(({ conjuncts }) => conjuncts) ?? phrases[0];
  const counts = new Map<string, number>();
  for (const { key } of names) counts.set(key.join(" "), (counts.get(key.join(" ")) ?? 0) + 1);
  const count = (key: string[]) => counts.get(key.join(" ")) ?? 0;
  const usual = names.reduce((best, name) => (count(name.key) > count(best.key) ? name : best));
  // In a book the parser will, once, take _Teresa pálida_ or _Arturo—Ve_ for a name.
  const looksLikeName = (mention: Mention) => {
    const words = ownName(mention);
    return isCapitalized(words.at(-1)?.form ?? "") && !/[—–―,;:]|--/.test(spell(words));
  };
  const fullest = names
    .filter(({ mention, key }) => isSameName(key, usual.key) && looksLikeName(mention))
    .reduce((best, name) => (name.key.length > best.key.length ? name : best), usual);
  return fullest.mention;
}

/** The mention as it would stand in an index: _Ayşe'nin annesi_ for _annesini_, whose `owner` is _Ayşe_. */
export function standaloneName(mention: Mention, language: AnyLanguage, owner?: string): string {
  const words = coreWords(mention);
  return (
    anyPackFor(language).naming.citationForm(mention, words, mention.kind === "name" ? undefined : owner) ||
    spell(words)
  );
}
