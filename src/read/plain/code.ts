// Markdown's code in a text that may not be Markdown. A parser would take a novel's indented paragraphs for code,
// and the backticks that stand for apostrophes or quotes.
import { type Span, spanOf } from "../../core/syntax.js";
import { type Line, linesOf } from "../lines.js";
import { masked, masksOf } from "../prose/builder.js";
import { type Prose, STAND_IN } from "../prose/prose.js";

const FRONT_MATTER =
  /^\uFEFF?(---|\+\+\+)[ \t]*[\r\n]+(?:#.*[\r\n]+){0,20}["']?[\p{L}\d_-]+["']? ?[:=].*?[\r\n](?:\1|\.\.\.)[ \t]*(?![^\r\n])/su;
const MAY_HAVE_BLOCKS = /```|~~~|^\uFEFF?(?: {4}| {0,3}\t)/m;
const FENCE = /^[\s>]*(?:(?:[-*+]|\d+[.)])\s+)?(`{3,}(?=[^`]*$)|~{3,})(.*)/;
const INDENTED = /^\uFEFF?(?: {4}| {0,3}\t)/;
const LIST_ITEM = /^\s*(?:[-*+]|\d+[.)])\s/;
const SHOWS_MARKDOWN = /^\uFEFF?(?:#{1,6} \S|```)/m;
/** A call, an assignment, a brace, a key, a comment, a prompt, a tag or a command. */
const SHOWS_CODE =
  /\w\((?:\)|["'])|\w ?=+ ?["'\w[{(]|[{}]$|\);$|^"\w+":|^(?:[#$]|\/\/|>>>) |^<\w+[ >]|^[a-z]+ ["'].*["'];?$/;
/** Not _Ayşe`nin_, nor ``quotes'' as TeX has them. */
const INLINE = /(?<![\p{L}\p{N}`\\])(`{1,3})(?!`)(?:(?!\n\r?\n|''[^`]*``).){1,1000}?(?<!`)\1(?!`)/gsu;
const ELEMENT = /<(code|pre|script|style)\b(?:(?!<\1).)*?<\/\1>|<!--(?:(?!<!--).)*?-->/gis;

export const frontMatterLength = (text: string): number => FRONT_MATTER.exec(text)?.[0].length ?? 0;

/** Hides front matter and blocks of code, and puts a stand-in for code within a sentence. */
export function withoutCode(prose: Prose): Prose {
  const { text } = prose;
  const from = frontMatterLength(text);
  const blocks = [...(from > 0 ? [{ start: 0, end: from }] : []), ...codeBlocks(text, from)];
  const rest = masked(
    prose,
    blocks.map((block) => ({ ...block, replacement: "\n" })),
  );
  return masked(rest, [
    ...masksOf(rest.text, INLINE, () => STAND_IN),
    ...masksOf(rest.text, ELEMENT, ([, name]) => (name ? STAND_IN : "")),
  ]);
}

const isBlank = (line: Line | undefined) => !line || line.text.trim() === "";

function codeBlocks(text: string, from: number): Span[] {
  if (!MAY_HAVE_BLOCKS.test(text)) return [];
  const lines = linesOf(text).filter(({ start }) => start >= from);
  const isMarkdown = from > 0 || SHOWS_MARKDOWN.test(text);
  const endFrom = (at: number, ends: (line: Line) => boolean) => {
    while (at < lines.length && !ends(lines[at] as Line)) at++;
    return at;
  };
  const blocks: Span[] = [];
  let inList = false;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as Line;
    const [, fence, info = ""] = FENCE.exec(line.text) ?? [];
    // A row of tildes before an empty line parts two scenes, and one under a line marks a heading.
    const isRule = fence?.startsWith("~") && !/^\s*[\w{][^~]*$/.test(info) && (info !== "" || isBlank(lines[at + 1]));
    if (fence && !isRule) {
      const closing = new RegExp(String.raw`^[\s>]*${fence[0]}{${fence.length},}\s*$`);
      const last = endFrom(at + 1, (other) => closing.test(other.text));
      blocks.push(spanOf(lines.slice(at, last + 1)));
      at = last;
    } else if (INDENTED.test(line.text) && !isBlank(line) && isBlank(lines[at - 1])) {
      const end = endFrom(at, (other) => isBlank(other) || !INDENTED.test(other.text));
      const block = lines.slice(at, end);
      if ((isMarkdown && !inList) || block.some((own) => SHOWS_CODE.test(own.text.trim()))) blocks.push(spanOf(block));
      at = end - 1;
    } else if (!isBlank(line)) inList = LIST_ITEM.test(line.text) || (inList && /^\s/.test(line.text));
  }
  return blocks;
}
