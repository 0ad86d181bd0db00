import type { Token } from "../../core/syntax.js";
import { withoutDiacritics } from "../letters.js";
import { wordSet } from "../word-set.js";

/** _Os_ ends most masculine plurals, so it counts only after _-r_, _-ndo_ and in _callaos_, _uníos_. */
const LAST_CLITIC = /(?<=\p{L}[aeiouáéíórndzls])(?:l[aeo]s?|[smt]e|nos)$|(?<=[aeií]r|ndo|\p{L}{2}[aeí])os$/u;
const FIRST_CLITIC = /(?<=\p{L}[aeiouáéíórndzl])(?:[smt]e|nos)$|(?<=[aeií]r|ndo)os$/u;

/**
 * The words that may be attached to the end of a token: _se_ and _lo_ in _dárselo_, _el_ in _del_. The guess is
 * generous (_los_ in _Carlos_); the model says which are there.
 */
export function possibleAttachedWords(form: string): readonly string[] {
  const lower = form.toLowerCase();
  if (lower === "del" || lower === "al") return ["el"];
  const last = LAST_CLITIC.exec(lower);
  if (!last) return [];
  const first = FIRST_CLITIC.exec(lower.slice(0, last.index));
  return first ? [first[0], last[0]] : [last[0]];
}

/** Every verb form of one syllable that takes clitics, in today's Spanish or the last century's. */
const SHORT_HOSTS =
  wordSet(`da das dan dad dar de des den di dio doy es fue fui ha has han hay haz he id ir pon sal se sed ser
  son soy ten va vas van ve ves ven ved ver vi vio voy`);
const ONE_SYLLABLE = /^[^aeiou]*[iu]?[aeiou][iu]?[^aeiou]*$/;

/** Whether the rest of the token could be a word: _da-le_, but not _due-le_. */
export function canDetach(token: Token, attached: readonly string[]): boolean {
  if (attached.at(-1) === "el") return true;
  const host = token.form.slice(0, -attached.join("").length).toLowerCase();
  const plain = withoutDiacritics(host);
  // An accent may part two vowels: _oír-lo_, _guía-me_.
  return SHORT_HOSTS.has(plain) || !ONE_SYLLABLE.test(plain) || /[aeo]í|[íú][aeo]|uí/.test(host);
}

/** The token's words, given those attached to it, with how many of the token's last letters each one takes. */
export function detach(token: Token, attached: readonly string[]): { form: string; letters: number }[] {
  const sizes = attached.map((form) => (form === "el" ? 1 : form.length));
  const stem = token.form.slice(0, token.form.length - sizes.reduce((sum, size) => sum + size, 0));
  const rest = attached.map((form, index) => ({ form, letters: sizes[index] ?? 0 }));
  return [{ form: attached.length > 0 ? standingAlone(stem) : stem, letters: stem.length }, ...rest];
}

/** Drops the accent that only the clitics called for (_dár-selo_), but not the verb's own (_miró-la_, _oír-lo_). */
function standingAlone(stem: string): string {
  const ownAccent = /..[áéíó][ns]?$|[aeo]í|í[ae]|^d[é]$|^sé$/iu;
  return ownAccent.test(stem) ? stem : stem.replace(/[áéíóú]/giu, withoutDiacritics);
}
