import { isCapitalized, lowerCase } from "../letters.js";
import type { Nominal } from "../wording.js";
import { FRONT_HARMONY, NOT_SOFTENING, POSSESSED_NAME, PRONUNCIATIONS, SOFTENING, VOWEL_STEMS } from "./irregular.js";

export type Case = "Nom" | "Acc" | "Dat" | "Loc" | "Abl" | "Gen" | "Ins";

/** What a suffix needs to know of the sounds before it. */
interface Ending {
  /** The high vowel that harmony calls for: _ı_, _i_, _u_ or _ü_. */
  readonly high: string;
  readonly last: "vowel" | "voiced" | "voiceless";
}

const HIGH_VOWEL: Readonly<Record<string, string>> = Object.fromEntries(
  ["aâıı", "eiîéi", "ouûóu", "öüü"].flatMap((row) => [...row].map((vowel) => [vowel, row.slice(-1)])),
);
const FRONTED: Readonly<Record<string, string>> = { ı: "i", u: "ü" };
const SOFTENED: Readonly<Record<string, string>> = { p: "b", ç: "c", t: "d", k: "ğ" };
/** Spellings that Turkish words do not have. */
const FOREIGN = /[qwx]|[cstpg]h|ck|yce$|ee|oo|ou|ea|ie|[^aeıioöuü]y(?![aeıioöuü])|^[^aeıioöuü]{2}/;

/** The phrase in a case: _Ayşe'ye_, _kitabı_, _oğlun_, _annesine_, _ABD'nin_. */
export function inflect(nominal: Nominal, grammaticalCase: Case): string {
  const { text, apostrophe = "'" } = nominal;
  if (grammaticalCase === "Nom") return text;
  if (text === "o")
    return grammaticalCase === "Ins"
      ? "onunla"
      : `on${suffixFor({ high: "u", last: "voiced" }, grammaticalCase, false)}`;
  const written = lastWord(text);
  const isName = isCapitalized(written) || /\d/.test(written);
  const possessed = nominal.possessed || (isName && isPossessedName(nominal));
  const suffix = suffixFor(endingOf(nominal), grammaticalCase, possessed);
  if (isName) return text + apostrophe + suffix;
  // _Suyun_, not _sunun_.
  if (written === "su" && grammaticalCase === "Gen") return `${text}yun`;
  return text.slice(0, -written.length) + (HIGH_VOWEL[suffix.charAt(0)] ? beforeVowel(written) : written) + suffix;
}

/** Whether the suffixes are certain. They follow speech, and _Clarke_ or _Boeing 737_ does not show it. */
export function canInflect({ text, seenSuffix }: Nominal): boolean {
  const written = lastWord(text);
  if (/['’.]/.test(written)) return false;
  if (seenSuffix !== undefined || PRONUNCIATIONS.has(lowerCase(written, "tr"))) return true;
  if (!/^\p{L}+$/u.test(written) || /^[IVX]+$/.test(written)) return false;
  const word = written.toLowerCase();
  const hasUnclearEnd = /[^aeiou]e$|[aeiou]{2}[^aeiou]*$|[aeou]w$|gh$/.test(word) && !/(?:ie|ee|oo\w?)$/.test(word);
  return !(isCapitalized(written) && FOREIGN.test(word) && hasUnclearEnd);
}

/** The particle "too" as it sounds after the phrase, in any case: _Ali de_, _Ali'nin de_, _adam da_. */
export function particleAfter(nominal: Nominal): string {
  return `d${lowVowel(endingOf(nominal))}`;
}

export function plural(noun: string): string {
  return `${noun}l${lowVowel(endingOf({ text: noun }))}r`;
}

const lastWord = (text: string) => text.slice(text.search(/[^\s-]*$/));
const lowVowel = ({ high }: Ending) => ("ıu".includes(high) ? "a" : "e");

function suffixFor(ending: Ending, grammaticalCase: Exclude<Case, "Nom">, possessed: boolean): string {
  const [high, low] = [ending.high, lowVowel(ending)];
  const afterVowel = (buffer: string) => (ending.last === "vowel" ? buffer : "");
  const place = `${possessed ? "nd" : ending.last === "voiceless" ? "t" : "d"}${low}`;
  const buffer = possessed ? "n" : afterVowel("y");
  return {
    Acc: buffer + high,
    Dat: buffer + low,
    Loc: place,
    Abl: `${place}n`,
    Gen: `${afterVowel("n")}${high}n`,
    Ins: `${afterVowel("y")}l${low}`,
  }[grammaticalCase];
}

function isPossessedName({ text, seenSuffix = "" }: Nominal): boolean {
  if (/^n(?:[aeıiuü]$|d[ae])/.test(seenSuffix)) return true;
  return !/^(?:y[aeıiuü]|d[ae])/.test(seenSuffix) && POSSESSED_NAME.test(lowerCase(text, "tr"));
}

function beforeVowel(noun: string): string {
  const irregular = VOWEL_STEMS.get(noun);
  if (irregular) return irregular;
  const isLong = (noun.match(/[aeıioöuüâîû]/g)?.length ?? 0) > 1;
  const softens = SOFTENING.has(noun) || (isLong && /(?:[pç]|[aeıioöuü]k)$/.test(noun) && !NOT_SOFTENING.has(noun));
  // _Psikolog_, _psikoloğun_.
  if (noun.endsWith("log") && isLong) return `${noun.slice(0, -1)}ğ`;
  return softens ? noun.slice(0, -1) + SOFTENED[noun.slice(-1)] : noun;
}

function endingOf({ text, seenSuffix }: Nominal): Ending {
  const word = spoken(lastWord(text));
  const vowel = HIGH_VOWEL[[...word].findLast((letter) => HIGH_VOWEL[letter]) ?? "e"] as string;
  const high = FRONT_HARMONY.has(word.replaceAll("â", "a")) ? (FRONTED[vowel] ?? vowel) : vowel;
  const last = HIGH_VOWEL[word.slice(-1)] ? "vowel" : /[fstkçşhpxq]$/.test(word) ? "voiceless" : "voiced";
  return seenSuffix ? corrected({ high, last }, lowerCase(seenSuffix, "tr")) : { high, last };
}

/** The writer's own suffix outranks the spelling. */
function corrected(guess: Ending, suffix: string): Ending {
  const vowel = /[aeıiuü]/.exec(suffix)?.[0];
  if (!vowel) return guess;
  const isRounded = "uü".includes(guess.high);
  const high = { a: isRounded ? "u" : "ı", e: isRounded ? "ü" : "i" }[vowel] ?? vowel;
  if (/^[yn]/.test(suffix)) return { high, last: "vowel" };
  if (suffix.startsWith("t")) return { high, last: "voiceless" };
  if (suffix.startsWith("d")) return { high, last: guess.last === "vowel" ? "vowel" : "voiced" };
  return { high, last: guess.last === "vowel" && !/^l[ae]r/.test(suffix) ? "voiced" : guess.last };
}

/** The word in lower case, with its end respelled as it sounds. */
function spoken(written: string): string {
  const word = lowerCase(written, "tr");
  // _ABD_ and _THY_ are read by their letters, _NATO_ and _TÜBİTAK_ as words.
  const isSpelledOut = /^\p{Lu}+$/u.test(written) && /(?:[^aeıioöuü]{2}|^.?[^aeıioöuü]|^[aeıioöuü]{2}.)$/.test(word);
  if (isSpelledOut) return word.length > 4 && /[aeıioöuü]..$/.test(word) ? word : "e";
  if (!isCapitalized(written)) return word;
  const plain = word.replace(/[áàíúñ]/g, (letter) => letter.normalize("NFD").charAt(0));
  return PRONUNCIATIONS.get(word) ?? plain.replace(/(?:(?<=[^aeıioöuü])y|ie|ee)$/, "i").replace(/oo(?=.?$)/, "u");
}
