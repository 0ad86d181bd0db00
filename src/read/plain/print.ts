// What print and the web leave in the prose of any format.
import type { Splice } from "../../core/edits.js";
import { lookupKey } from "../../languages/conventions.js";
import { LANGUAGES, packFor } from "../../languages/registry.js";
import { masked, masksOf, spanOfMatch } from "../prose/builder.js";
import type { Prose } from "../prose/prose.js";

const NUMBERED = String.raw` ?\[(?:\d{1,3}(?:[,;–-] ?\d{1,3}){0,9}|\^[\w-]{1,30})\]`;
/** _.[a]_, _Lima[nota 2]_, _.[cita requerida]_, but not an editor's _dij[o]_. */
const WORDED = String.raw`(?<=[.,;:!?…»”")\]\u200B])\[\p{Ll}[^[\]\r\n]{0,29}\]|(?<=\p{L})\[\p{Ll}{1,12} [^[\]\r\n]{1,20}\]`;
const RAISED = String.raw`(?<=[.,;:!?…»”"]|\p{L}{3})[⁰¹²³⁴-⁹]{1,3}`;
const CITATION = new RegExp(String.raw`(?:${NUMBERED}|${WORDED}|${RAISED})(?!\()(?=(\p{L})?)`, "gu");

const HYPHEN = /([-‐\u00AD])[ \t]*(?:\r\n?|\n)[ \t\f]*(?=(\p{L}[\p{L}\p{M}]{0,40}))/gu;
const ENDS_IN_LETTER = /[\p{L}\p{M}]['’]?$/u;
const UP_TO_LOWER_CASE = /^[^\r\n]*? (?=\p{Ll}{2})/u;
const OPEN_DASH = /(?:^|\s)-[^-\r\n]*$/;

/** Addresses, the targets of links, tags with attributes, templates and formulas. */
const VERBATIM =
  /(?:https?:\/\/|www\.)\S+|\]\([^()\r\n]{1,2000}\)|<[a-z][\w-]{0,30}\s[^<>]{0,2000}>|\{[{%][^{}]{0,2000}[%}]\}|\$\$[^$]{1,2000}\$\$/g;

/** Hides citation marks, joins words that a line break cuts, and closes addresses and the like to edits. */
export function withoutPrintMarks(prose: Prose): Prose {
  const { text } = prose;
  return masked(prose, [
    ...masksOf(text, VERBATIM, ([written]) => written),
    ...(/[[⁰¹²³⁴-⁹]/.test(text) ? masksOf(text, CITATION, ([, letter]) => (letter ? " " : "")) : []),
    ...Array.from(text.matchAll(HYPHEN), (match) => joining(match, text)).flat(),
  ]);
}

function joining(match: RegExpMatchArray, text: string): Splice[] {
  const [, hyphen, letters = ""] = match;
  const { start, end } = spanOfMatch(match);
  const before = text.slice(Math.max(0, start - 100), start);
  if (!ENDS_IN_LETTER.test(before.slice(-3)) || (OPEN_DASH.test(before) && followsDash(letters))) return [];
  // _García-⏎Lorca_ keeps its hyphen, and _MAR-⏎TÍN_ does not.
  const isCompound = hyphen !== "\u00AD" && /^\p{Lu}/u.test(letters) && !/\p{Lu}$/u.test(before);
  const [ahead] = UP_TO_LOWER_CASE.exec(text.slice(end, end + 40)) ?? [];
  return [
    { start: isCompound ? start + 1 : start, end, replacement: "" },
    // Paragraphs are told by the lengths of lines, so the break moves on to where it cannot pass for one's end.
    ...(ahead ? [{ start: end + ahead.length - 1, end: end + ahead.length, replacement: "\n" }] : []),
  ];
}

/** _-Hola-⏎dijo Ana_, _-dijo Ana-⏎y se fue_: such a hyphen is a typed dash. */
function followsDash(word: string): boolean {
  return LANGUAGES.map((code) => packFor(code).conventions).some(
    ({ connectives, reporting }) => connectives.has(word) || reporting.test(lookupKey(word)),
  );
}
