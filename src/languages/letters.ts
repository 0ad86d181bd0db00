import type { Language } from "../core/syntax.js";

/** Lower case by the language's rules: Turkish _I_ is _ı_. Faster than `toLocaleLowerCase`. */
export function lowerCase(text: string, language: Language): string {
  const dotted = text.replaceAll("İ", "i");
  return (language === "tr" ? dotted.replaceAll("I", "ı") : dotted).toLowerCase();
}

export function capitalize(text: string, language: Language): string {
  const initial = text.charAt(0);
  return (language === "tr" && initial === "i" ? "İ" : initial.toUpperCase()) + text.slice(1);
}

/** The text as it is typed on a keyboard without accents or Turkish letters. */
export function withoutDiacritics(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ı", "i");
}

export function isCapitalized(text: string): boolean {
  return /^\p{Lu}/u.test(text);
}
