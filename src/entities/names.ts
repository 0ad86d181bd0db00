import { isNounPhrase, type Mention } from "../core/mention.js";
import { nameWords, phraseWords, spell } from "../core/phrase.js";
import type { Language, Sentence, Span, Word } from "../core/syntax.js";
import { hasTree, relation } from "../core/tree.js";
import { GRAMMARS } from "../languages/grammar.js";
import { isCapitalized, lowerCase } from "../languages/letters.js";

const LONGEST_DESCRIPTION = 8;

function wordsIn({ words }: Sentence, { start, end }: Span): Word[] {
  return words.filter((word) => word.start >= start && word.end <= end);
}

function ownName({ sentence, head, nameHead = head, headSpan }: Mention): readonly Word[] {
  return hasTree(sentence) ? nameWords(sentence, nameHead) : wordsIn(sentence, headSpan);
}

/** A name's words in lower case, without a Turkish suffix: `["donald", "trump"]` for _Donald Trump'ın_. */
export function nameKey(mention: Mention, language: Language): string[] {
  return ownName(mention).map(({ form }) => lowerCase(language === "tr" ? form.replace(/['’].*/, "") : form, language));
}

/** Whether one name is a shorter form of the other: _Aznar_ and _José María Aznar_. */
export function isSameName(a: readonly string[], b: readonly string[]): boolean {
  const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
  return shorter.every((word) => longer.includes(word));
}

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
export function namingMention(mentions: readonly Mention[], language: Language): Mention | undefined {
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
export function standaloneName(mention: Mention, language: Language, owner?: string): string {
  const words = coreWords(mention);
  return GRAMMARS[language].citationForm(mention, words, mention.kind === "name" ? undefined : owner) || spell(words);
}
