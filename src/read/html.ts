import { encodeNonAsciiHTML, escapeText } from "entities";
import { Parser } from "htmlparser2";
import { checkMarkupDepth } from "../core/limits.js";
import type { Span } from "../core/syntax.js";
import { wordSet } from "../languages/word-set.js";
import { withoutPrintMarks } from "./plain/print.js";
import { ProseBuilder } from "./prose/builder.js";
import { type Prose, STAND_IN, spelledBy } from "./prose/prose.js";

/** Any other element starts a paragraph. */
const INLINE = wordSet(`a abbr acronym b bdi bdo big cite data del dfn em font i img input ins label mark nobr q rp rt
  ruby s script small span strike strong style sub sup template time u wbr`);
const INLINE_CODE = wordSet("code kbd math samp tt var");
const UNREAD = wordSet(`del iframe listing noembed noframes noscript plaintext pre rp rt script select style svg
  template textarea title xmp`);

/** Whether an element's content is anything but prose. */
export const isUnread = (name: string): boolean => UNREAD.has(name) || INLINE_CODE.has(name);

/** Gives the builder what the start of an element means for the prose around it. */
export function openElement(builder: ProseBuilder, name: string, tag: Span): void {
  if (INLINE_CODE.has(name)) builder.lock(tag, STAND_IN);
  else if (name === "br") builder.gap("\n");
  else closeElement(builder, name);
}

function closeElement(builder: ProseBuilder, name: string): void {
  const isCustom = /[-:]/.test(name) && name !== "o:p";
  if (!INLINE.has(name) && !INLINE_CODE.has(name) && name !== "br") builder.gap(isCustom ? " " : "\n\n");
}

/** Gives the builder the text of the HTML in `span`, and returns its `<title>`, or else its first heading. */
export function addHtml(builder: ProseBuilder, span: Span): string | undefined {
  const source = builder.base.text;
  const titles: { title?: string; heading?: string } = {};
  let naming: keyof typeof titles | undefined;
  let depth = 0;
  /** The depth of the outermost element that is not read. */
  let unread: number | undefined;
  const here = (): Span => ({ start: span.start + parser.startIndex, end: span.start + parser.endIndex + 1 });
  const titleIn = (name: string) => (name === "title" ? name : /^h[1-6]$/.test(name) ? "heading" : undefined);
  const parser: Parser = new Parser({
    onopentag(name) {
      checkMarkupDepth(++depth);
      if (unread !== undefined) return;
      openElement(builder, name, here());
      if (isUnread(name)) unread = depth;
      const title = titleIn(name);
      if (title && titles[title] === undefined) naming = title;
    },
    onclosetag(name) {
      if (unread === depth--) unread = undefined;
      if (unread === undefined) closeElement(builder, name);
      if (titleIn(name) === naming) naming = undefined;
    },
    ontext(text) {
      if (naming) titles[naming] = (titles[naming] ?? "") + text;
      if (unread !== undefined) return;
      const written = here();
      if (text === source.slice(written.start, written.end)) builder.flow(written);
      else if (/^[\t\n\r]$/.test(text)) builder.gap(" ");
      else if (source[written.start] === "&") builder.keep(written, text);
    },
  });
  parser.end(source.slice(span.start, span.end));
  return [titles.title, titles.heading].map((title) => title?.replace(/\s+/g, " ").trim()).find(Boolean);
}

export function readHtml(source: string): Prose {
  // A page in pure ASCII may be served in any encoding, so it stays ASCII.
  const builder = new ProseBuilder(spelledBy(source, /\P{ASCII}/u.test(source) ? escapeText : encodeNonAsciiHTML));
  const title = addHtml(builder, { start: 0, end: source.length });
  return withoutPrintMarks({ ...builder.finish(), title });
}
