import type { SyntaxNode } from "@lezer/common";
import { GFM, type MarkdownConfig, parser } from "@lezer/markdown";
import { decodeHTMLStrict } from "entities";
import { checkMarkupDepth, checkParagraphMarks, LIMITS } from "../core/limits.js";
import type { Span } from "../core/syntax.js";
import { addHtml, isUnread, openElement } from "./html.js";
import { frontMatterLength } from "./plain/code.js";
import { withoutPrintMarks } from "./plain/print.js";
import { masked, masksOf, ProseBuilder } from "./prose/builder.js";
import { type Prose, STAND_IN, spelledBy } from "./prose/prose.js";

const checkDepth = (depth: number) => checkMarkupDepth(depth, LIMITS.markdownDepth);

/** Parsers that match nothing, and run first to stop what would take too long. */
const LIMITED: MarkdownConfig = {
  parseBlock: [
    {
      name: "Depth",
      before: "LinkReference",
      parse({ depth }) {
        checkDepth(depth);
        return false;
      },
    },
  ],
  parseInline: [
    {
      name: "Marks",
      before: "Escape",
      parse({ text, offset }, _, at) {
        if (at === offset) checkParagraphMarks(text.match(/[[*_~`<]/g)?.length ?? 0);
        return -1;
      },
    },
  ],
};

const MARKDOWN = parser.configure([GFM, LIMITED]);
const HEADING = /^(?:ATX|Setext)Heading/;
const TEXT_BLOCKS = ["Paragraph", "TableCell", "Task"];
/** A line break within a paragraph is a space, but for one that cuts a word or comes before another speaker. */
const MEANT_BREAK = /(?<=[-‐\u00AD])\n|\n(?=[—–―]|\p{Lu}\p{L}{0,20}: )/gu;

const escapeMarkdown = (words: string) => words.replace(/[\\`*_[\]<>|~]|&(?=#?\w+;)/g, "\\$&");

export function readMarkdown(file: string): Prose {
  // The parser knows only LF.
  const base = masked(
    spelledBy(file, escapeMarkdown),
    masksOf(file, /\r\n?/g, () => "\n"),
  );
  const [source, builder] = [base.text, new ProseBuilder(base)];
  const offset = frontMatterLength(source) || Number(source.startsWith("\uFEFF"));
  const spanOf = ({ from, to }: Pick<SyntaxNode, "from" | "to">): Span => ({ start: offset + from, end: offset + to });
  /** The element of inline HTML, such as `<code>`, whose end is awaited. */
  let unread: string | undefined;
  let title: string | Span | undefined;

  function addText({ start, end }: Span): void {
    if (unread) return;
    let from = start;
    for (const { 0: lineBreak, index } of source.slice(start, end).matchAll(MEANT_BREAK)) {
      builder.flow({ start: from, end: start + index });
      builder.gap("\n");
      from = start + index + lineBreak.length;
    }
    builder.flow({ start: from, end });
  }

  /** The text from `from` to `to` is what the node's children leave over. */
  function addContent(node: SyntaxNode, { from, to }: Pick<SyntaxNode, "from" | "to"> = node): void {
    for (let child = node.childAfter(from); child && child.to <= to; child = child.nextSibling) {
      addText(spanOf({ from, to: child.from }));
      addInline(child);
      from = child.to;
    }
    addText(spanOf({ from, to }));
  }

  function addInline(node: SyntaxNode): void {
    const span = spanOf(node);
    const written = () => source.slice(span.start, span.end);
    if (node.name === "HTMLTag") addTag(written(), span);
    else if (unread) return;
    else if (["Emphasis", "StrongEmphasis", "Strikethrough"].includes(node.name)) addContent(node);
    else if (["InlineCode", "Autolink", "URL"].includes(node.name)) builder.lock(span, STAND_IN);
    else if (node.name === "Escape") builder.keep(span, written().slice(1));
    else if (node.name === "Entity") builder.keep(span, decodeHTMLStrict(written()));
    else if (node.name === "HardBreak") builder.gap("\n");
    else if (node.name === "Link") {
      const [open, close, target] = node.getChildren("LinkMark");
      const label = node.getChild("LinkLabel");
      // Without a target of its own, a link is found by its words, which therefore must stay.
      if (!open || !close || !(target || (label && label.to - label.from > 2)) || /^\[\^?\d+\]\[/.test(written())) {
        builder.lock(span);
      } else addContent(node, { from: open.to, to: close.from });
    }
  }

  function addTag(tag: string, span: Span): void {
    const [, closes, written = ""] = /^<(\/?)\s*([\w:-]+)/.exec(tag) ?? [];
    const name = written.toLowerCase();
    if (closes && name === unread) unread = undefined;
    if (closes || unread) return;
    openElement(builder, name, span);
    if (isUnread(name) && !tag.endsWith("/>")) unread = name;
  }

  let depth = 0;
  const tree = MARKDOWN.parse(source.slice(offset));
  tree.iterate({ enter: () => checkDepth(++depth), leave: () => void depth-- });
  tree.iterate({
    enter({ name, node }) {
      const start = builder.length;
      builder.gap("\n\n");
      unread = undefined;
      // HTML within a quotation has the quotation's marks in it, which are no text.
      if (name === "HTMLBlock" && !node.firstChild) {
        const own = addHtml(builder, spanOf(node));
        title ??= own;
      } else if (TEXT_BLOCKS.includes(name) || HEADING.test(name)) addContent(node);
      else return true;
      if (HEADING.test(name)) title ??= { start, end: builder.length };
      return false;
    },
  });
  const prose = builder.finish();
  const heading = typeof title === "object" ? prose.text.slice(title.start, title.end).trim() : title;
  return withoutPrintMarks({ ...prose, title: heading || undefined });
}
