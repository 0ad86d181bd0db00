// XML as a tree that knows where each of its parts is written, so that a file can be changed in place.
import { escapeUTF8 } from "entities";
import { Parser } from "htmlparser2";
import { checkMarkupDepth } from "../../core/limits.js";
import type { Span } from "../../core/syntax.js";
import { brokenLine, lineAt } from "../lines.js";

/** Characters as they are written, or one reference and its character. */
export interface XmlText extends Span {
  readonly text: string;
}

export interface XmlElement extends Span {
  /** As it is written, with any prefix. */
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: (XmlElement | XmlText)[];
}

export interface XmlDocument {
  readonly root: XmlElement | undefined;
  /** The insides of its CDATA sections, in order. */
  readonly data: readonly Span[];
}

const CDATA_END = "]]>";

export const isElement = (node: XmlElement | XmlText): node is XmlElement => "tag" in node;

/** For an element's content, where quotation marks and apostrophes may stay. */
export const escapeXml = (text: string): string => text.replace(/[&<>]/g, escapeUTF8);

/** `file` names the source in errors. */
export function readXml(source: string, file: string): XmlDocument {
  const top: XmlElement = { tag: "", attributes: {}, children: [], start: 0, end: source.length };
  const open: (XmlElement & { end: number; readonly opened: number })[] = [];
  const data: Span[] = [];
  let isData = false;
  const here = (): Span => ({ start: parser.startIndex, end: parser.endIndex + 1 });
  const add = (node: XmlElement | XmlText) => (open.at(-1) ?? top).children.push(node);
  const parser: Parser = new Parser(
    {
      onopentag(tag, attributes) {
        const element = { tag, attributes, children: [], ...tagAt(source, here()), opened: here().end };
        add(element);
        checkMarkupDepth(open.push(element));
      },
      onclosetag(tag, isImplied) {
        const element = open.pop() as (typeof open)[number];
        if (!isImplied) element.end = source.indexOf(">", parser.endIndex) + 1;
        else if (!source.startsWith("/>", element.opened - 2)) {
          const problem = `This <${tag}> is never closed. The file is damaged or cut short: export it again.`;
          throw brokenLine({ file, line: lineAt(source, element.start) }, problem);
        }
      },
      oncdatastart() {
        isData = true;
      },
      ontext(text) {
        const end = here().end - (isData ? CDATA_END.length : 0);
        const span = isData ? { start: end - text.length, end } : here();
        if (isData) data.push(span);
        add({ ...span, text });
        isData = false;
      },
    },
    { xmlMode: true },
  );
  parser.end(source);
  return { root: top.children.find(isElement), data };
}

/** The parser starts a tag early after an instruction, or after a closing tag with space in it. */
const tagAt = (source: string, { start, end }: Span): Span => ({ start: source.indexOf("<", start), end });
