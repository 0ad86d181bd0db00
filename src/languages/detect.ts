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

/** Of a close relative's words, at least this share gives it away. */
const TELLTALE_SHARE = 0.1;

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

/** What a text shows of each language. */
function weigh(text: string) {
  const sample = sampleOf(text);
  const words = wordsOf(sample);
  const profiles = LANGUAGES.map((code) => packFor(code).profile);
  const foreignLetter = new RegExp(`[^a-z${profiles.map(({ letters }) => letters).join("")}]`);
  const size = total(words, () => 1);
  const latinLetters = total(words, (word) => (/\p{Script=Latin}/u.test(word) ? word.length : 0));
  const shown = profiles.map((profile) => evidence(words, profile) + (profile.marks?.test(sample) ? COMMON_WORD : 0));
  return {
    words,
    profiles,
    size,
    isLatin: latinLetters >= total(words, (word) => word.length) / 2,
    shown,
    foreignLetters: () => total(words, (word) => (foreignLetter.test(word) ? SPELLING : 0)),
    /** A close relative of a language that is read, if the whole text could be in it and its own spellings show. */
    relative: () =>
      OTHER_PROFILES.find(
        ({ telltale, ...other }) =>
          telltale &&
          total(words, (word) => Number(telltale.test(word))) >= Math.max(1, size * TELLTALE_SHARE) &&
          evidence(words, other) >= Math.max(...shown) / 2,
      )?.name,
    /** The likeliest of the languages that are not read. */
    rival: () =>
      OTHER_PROFILES.filter((other) => !profiles.some(({ name }) => name === other.name))
        .map((other) => ({ name: other.name, score: evidence(words, other) }))
        .reduce((best, other) => (other.score > best.score ? other : best)),
  };
}

/** A text's language, or else perhaps a guess at the name of the one that it is in. */
function identify(text: string): { code?: Language; guess?: string | undefined } {
  const { words, profiles, size, isLatin, shown, foreignLetters, relative, rival } = weigh(text);
  const guess = relative();
  if (!isLatin || guess) return { guess };
  const own = Math.max(...shown);
  const { name, score } = rival();
  if (score >= own + FOREIGN_LEAD) return { guess: score >= size ? name : undefined };
  if (own < leastEvidence(size) || foreignLetters() >= own + FOREIGN_LEAD) return {};
  const scores = profiles.map(({ shapes }, index) => (shown[index] ?? 0) + likeness(words, shapes));
  return { code: LANGUAGES[scores.indexOf(Math.max(...scores))] as Language };
}

/**
 * Tells a text's language, with or without accents, and throws `unsupported-language` for one that is not registered.
 * A few words get the benefit of the doubt.
 */
export function detectLanguage(text: string): Language {
  const { code, guess } = identify(text);
  if (code) return code;
  throw neither(guess);
}

export const isReadable = (text: string): boolean => identify(text).code !== undefined;

export interface OtherLanguage {
  readonly name: string;
  /** If prodrop reads it. */
  readonly code?: Language;
}

/** How far a paragraph's language must lead its document's: by so much, and by so many times. */
const PARAGRAPH_LEAD = { own: 4, other: 6, times: 2 };

/** The language of a paragraph that is plainly not in its document's. */
export function foreignLanguage(paragraph: string, language: Language): OtherLanguage | undefined {
  const { size, isLatin, shown, relative, rival } = weigh(paragraph);
  const close = relative();
  if (close && size >= 3) return { name: close };
  if (!isLatin) return size >= 3 ? { name: "another language" } : undefined;
  const own = shown[LANGUAGES.indexOf(language)] ?? 0;
  if (own >= 1.5 * size) return undefined;
  const leads = (score: number, lead: number) => score >= Math.max(own + lead, own * PARAGRAPH_LEAD.times, size);
  const [best, { name, score }] = [Math.max(...shown), rival()];
  const code = LANGUAGES[shown.indexOf(best)] as Language;
  if (score < best + FOREIGN_LEAD && leads(best, PARAGRAPH_LEAD.own)) return { name: packFor(code).profile.name, code };
  return leads(score, PARAGRAPH_LEAD.other) ? { name } : undefined;
}
