import type { AnyLanguage } from "../core/syntax.js";

/** Lower case for any language, with _I_ and _İ_ both as _i_. */
export function foldCase(text: string): string {
  return text.replaceAll("İ", "i").toLowerCase();
}

/** Lower case by the language's rules. Only _I_ needs the slow `toLocaleLowerCase`: in Turkish it is _ı_. */
export function lowerCase(text: string, language: AnyLanguage): string {
  return text.includes("I") ? text.replaceAll("İ", "i").toLocaleLowerCase(language) : foldCase(text);
}

export function capitalize(text: string, language: AnyLanguage): string {
  const initial = text.charAt(0);
  return (initial === "i" ? initial.toLocaleUpperCase(language) : initial.toUpperCase()) + text.slice(1);
}

/** The text as it is typed on a keyboard without accents or Turkish letters. */
export function withoutDiacritics(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ı", "i");
}

export function isCapitalized(text: string): boolean {
  return /^\p{Lu}/u.test(text);
}
