import { ProdropError } from "../core/errors.js";
import type { Language } from "../core/syntax.js";
import { foldCase, isCapitalized } from "./letters.js";
import { OTHER_PROFILES } from "./other-profiles.js";
import type { Profile } from "./profile.js";
import { LANGUAGES, packFor } from "./registry.js";

/** A long text is judged by stretches from all over it, since a preface may be in another language. */
const STRETCHES = 8;
const STRETCH_LENGTH = 500;
/** Addresses, initials, and the Turkish suffix after a name (_Ankara'da_), which are no language's words. */
const NOT_WORDS = /https?:\/\/\S+|www\.\S+|@\S+|(?<!\p{L})\p{L}\.|(?<=[\p{L}\d]{3})['’]\p{L}+/giu;

const COMMON_WORD = 3;
const SPELLING = 2;
/** A name says little of the sentence around it: _Ayşe llegó tarde_, _Pedro eve geldi_. */
const NAME_WEIGHT = 0.25;
/** How far another language must lead. One loanword is not enough. */
const FOREIGN_LEAD = 2.5;

/** What a text of `size` words is sure to show. A text with less is in some language not listed. */
const leastEvidence = (size: number) => 0.7 * size - 2 * Math.sqrt(size);

interface WeightedWord {
  readonly word: string;
  readonly weight: number;
}

function sampleOf(text: string): string {
  if (text.length <= STRETCHES * STRETCH_LENGTH) return text;
  const starts = Array.from({ length: STRETCHES }, (_, index) => Math.floor((index * text.length) / STRETCHES));
  return starts.map((start) => text.slice(start, start + STRETCH_LENGTH)).join(" ");
}

function wordsOf(sample: string): WeightedWord[] {
  const clean = sample.replace(/\p{Cf}/gu, "").normalize("NFC");
  const written = clean.replace(NOT_WORDS, " ").match(/[\p{L}·]+/gu) ?? [];
  const namesStandOut = !written.every(isCapitalized);
  return written.map((form, index) => {
    const word = foldCase(form);
    if (!namesStandOut || !isCapitalized(form)) return { word, weight: 1 };
    return { word, weight: index === 0 ? 3 * NAME_WEIGHT : NAME_WEIGHT };
  });
}

const total = (words: readonly WeightedWord[], score: (word: string) => number) =>
  words.reduce((sum, { word, weight }) => sum + weight * score(word), 0);

const evidence = (words: readonly WeightedWord[], profile: Profile) =>
  total(words, (word) => (profile.words.has(word) ? COMMON_WORD : profile.spelling.test(word) ? SPELLING : 0));

const likeness = (words: readonly WeightedWord[], shapes: readonly RegExp[]) =>
  total(words, (word) => shapes.filter((shape) => shape.test(word)).length);

function neither(guess?: string): ProdropError {
  const names = LANGUAGES.map((code) => packFor(code).profile.name).join(" nor ");
  const options = LANGUAGES.map((code) => `--lang ${code}`).join(" or ");
  return new ProdropError(
    "unsupported-language",
    `The text is neither ${names}${guess ? `; it looks like ${guess}` : ""}. ` +
      `If it is one of them, name the language: ${options}, or the library's \`language\` option.`,
  );
}

/**
 * Tells a text's language, with or without accents, and throws `unsupported-language` for one that is not registered.
 * A few words get the benefit of the doubt.
 */
export function detectLanguage(text: string): Language {
  const sample = sampleOf(text);
  const words = wordsOf(sample);
  const latinLetters = total(words, (word) => (/\p{Script=Latin}/u.test(word) ? word.length : 0));
  if (latinLetters < total(words, (word) => word.length) / 2) throw neither();

  const profiles = LANGUAGES.map((code) => packFor(code).profile);
  const shown = profiles.map((profile) => evidence(words, profile) + (profile.marks?.test(sample) ? COMMON_WORD : 0));
  const scores = profiles.map(({ shapes }, index) => (shown[index] ?? 0) + likeness(words, shapes));

  const own = Math.max(...shown);
  const others = OTHER_PROFILES.filter((other) => !profiles.some(({ name }) => name === other.name));
  const rivals = others.map((other) => ({ name: other.name, score: evidence(words, other) }));
  const rival = rivals.reduce((best, other) => (other.score > best.score ? other : best));
  const size = total(words, () => 1);
  if (rival.score >= own + FOREIGN_LEAD) throw neither(rival.score >= size ? rival.name : undefined);
  const foreignLetter = new RegExp(`[^a-z${profiles.map(({ letters }) => letters).join("")}]`);
  const foreign = total(words, (word) => (foreignLetter.test(word) ? SPELLING : 0));
  if (own < leastEvidence(size) || foreign >= own + FOREIGN_LEAD) throw neither();
  return LANGUAGES[scores.indexOf(Math.max(...scores))] as Language;
}
