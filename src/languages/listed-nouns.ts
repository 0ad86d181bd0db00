// Looking a tagged noun up in its language's word lists.
import type { Gender } from "../core/mention.js";
import { withoutSuffix } from "../core/suffix.js";
import type { Language, Word } from "../core/syntax.js";
import { lowerCase } from "./letters.js";
import { packFor } from "./registry.js";

/** A noun's lemma, or else the stem of its form, if a list has that. */
export function lemmaOf({ lemma, form, upos }: Word, language: Language): string {
  const [given = "", written = ""] = [lemma, form].map((text) => lowerCase(withoutSuffix(text), language));
  const { women, men, people, epicenes, animals, things, stems } = packFor(language).lexicon;
  const isListed = (noun: string) => [women, men, people, epicenes, animals, things].some((list) => list.has(noun));
  // A lemma that fits the form is believed: _karın_ is "belly" before it is "your wife".
  const doubted = upos === "NOUN" && (given === written || !written.startsWith(given.slice(0, -1)));
  return (doubted ? stems(written).find(isListed) : undefined) ?? (given === "_" ? written : given);
}

/** The sex that a title or a kinship word spells out. */
export function sexOfNoun(word: Word | undefined, language: Language): Gender | null {
  if (!word) return null;
  // A treebank may give _señor_ as the lemma of _señora_.
  const spellings = [lowerCase(word.form, language), lemmaOf(word, language)];
  const { women, men } = packFor(language).lexicon;
  if (spellings.some((noun) => women.has(noun))) return "feminine";
  return spellings.some((noun) => men.has(noun)) && word.feats.Gender !== "Fem" ? "masculine" : null;
}
