import type { Language } from "../../src/core/syntax.js";
import { FEMININE_NAMES, MASCULINE_NAMES } from "../../src/languages/first-names.js";
import { lowerCase, withoutDiacritics } from "../../src/languages/letters.js";

/** Changes how the encoder sees each token of one document; the labels stay. */
export type Respelling = (form: string) => string;
export type Variant = (language: Language, random: () => number) => Respelling;

export const asWritten: Variant = () => (form) => form;

/** Chat and shouting: no accents, no capitals, neither, or capitals throughout. */
export const carelesslyTyped: Variant = (language, random) => {
  const styles: Respelling[] = [
    withoutDiacritics,
    (form) => withoutDiacritics(lowerCase(form, language)),
    (form) => withoutDiacritics(lowerCase(form, language)),
    (form) => form.toLocaleUpperCase(language),
  ];
  return styles[Math.floor(random() * styles.length)] as Respelling;
};

/** Turkish suffixes must still fit: _Ali'nin_ may become _Sami'nin_, not _Murat'nin_. */
function soundClass(name: string): string {
  const vowel = /[aeıioöuü](?=[^aeıioöuü]*$)/.exec(lowerCase(name, "tr"))?.[0] ?? "";
  const harmony = ["aı", "ei", "ou", "öü"].findIndex((pair) => pair.includes(vowel));
  return `${harmony}${name.endsWith(vowel) ? "vowel" : /[çfhkpsşt]$/.test(name) ? "voiceless" : "voiced"}`;
}

/** Gives everyone another first name of the same gender, so that the model learns roles and not people. */
export const renamed: Variant = (language, random) => {
  const chosen = new Map<string, string>();
  const replacement = (name: string) => {
    const names = [FEMININE_NAMES, MASCULINE_NAMES].find((list) => list.has(name));
    if (!names) return name;
    if (!chosen.has(name)) {
      const fitting = [...names].filter((other) => language === "es" || soundClass(other) === soundClass(name));
      chosen.set(name, fitting[Math.floor(random() * fitting.length)] ?? name);
    }
    return chosen.get(name) ?? name;
  };
  return (form) => form.replace(/^\p{Lu}\p{L}+/u, replacement);
};
