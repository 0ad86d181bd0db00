import type { Language, Word } from "../core/syntax.js";
import { isListed } from "../languages/conventions.js";
import { packFor } from "../languages/registry.js";

/** The treebanks hardly have _Dr. Ahmet_, and the parser would make two phrases of it. */
export function withTitlesAttached(words: readonly Word[], language: Language): Word[] {
  const { personalTitles } = packFor(language).conventions;
  const isTitle = ({ form }: Word) => form.endsWith(".") && isListed(personalTitles, form.slice(0, -1));
  const isUnder = (word: Word | undefined, title: Word): boolean =>
    word !== undefined && (word === title || isUnder(words[word.head - 1], title));
  return words.map((word) => {
    const name = words[word.id];
    if (name?.upos !== "PROPN" || !isTitle(word) || isUnder(name, word)) return word;
    return { ...word, upos: "PROPN", nameType: "person", head: name.id, deprel: "compound" };
  });
}
