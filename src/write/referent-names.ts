// What a pronoun's referent is called where people read it.
import type { Pronoun } from "../core/document.js";

export function unnamed({ person, number, formal }: Pronoun): string {
  if (person === 1) return number === "plural" ? "(we)" : "(I)";
  return person === 2 || formal ? "(you)" : "(not named)";
}

export function shorten(phrase: string, longest = 60): string {
  const letters = [...phrase];
  return letters.length <= longest ? phrase : `${letters.slice(0, longest - 1).join("")}…`;
}
