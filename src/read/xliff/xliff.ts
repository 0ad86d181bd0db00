import type { Splice } from "../../core/edits.js";
import { firstIndex } from "../../core/search.js";
import type { Span } from "../../core/syntax.js";
import { addHtml } from "../html.js";
import { withoutPrintMarks } from "../plain/print.js";
import { ProseBuilder } from "../prose/builder.js";
import { asProse, type Prose, placedBy, STAND_IN } from "../prose/prose.js";
import { xliffNotes } from "./notes.js";
import { readUnits, segmentsOf, type Xliff } from "./units.js";
import { escapeXml, isElement, type XmlElement } from "./xml.js";

/** Inline elements that hold text, and those that stand for something: a variable, an image, a line break. */
const WRAPPER = /(?:^|:)(?:g|mrk|pc)$/;
const PLACEHOLDER = /(?:^|:)(?:x|ph)$/;
const BREAK = /^(?:lb|pb|xlf:[lp]b|x-(?:br|tab))$/;
const HTML = /<\/?[a-z][a-z\d]*(?:\s[^<>]*)?\/?>|&#?\w+;/i;

/** The source text of an XLIFF file's units. `file` names it in errors. */
export function readXliff(source: string, file: string): Prose {
  const xliff = readUnits(source, file);
  const units = xliff.units.filter(({ isTranslated }) => isTranslated);
  const builder = new ProseBuilder(placedBy(asProse(source), placer(source, xliff)));
  const spans = units.map(({ texts }): Span => {
    builder.gap("\n\n");
    const start = builder.length;
    for (const text of texts) {
      addContent(builder, text);
      builder.gap(" ");
    }
    return { start, end: builder.length };
  });
  return {
    ...withoutPrintMarks(runningOn(builder.finish(), spans)),
    segments: xliff.units.flatMap(segmentsOf),
    placeNotes: (notes) => xliffNotes(source, xliff, notes),
  };
}

function addContent(builder: ProseBuilder, { children }: XmlElement, isLocked = false): void {
  for (const node of children) {
    if (!isElement(node)) {
      if (/^\s$/.test(node.text)) builder.gap(" ");
      else if (isLocked) builder.lock(node, node.text);
      else if (node.text.length === node.end - node.start) builder.flow(node);
      else builder.keep(node, node.text);
      continue;
    }
    const { translate, mtype, ctype, subType } = node.attributes;
    if (WRAPPER.test(node.tag)) addContent(builder, node, isLocked || translate === "no" || mtype === "protected");
    else if (BREAK.test(ctype ?? subType ?? "")) builder.gap(" ");
    else if (PLACEHOLDER.test(node.tag)) builder.lock(node, STAND_IN);
  }
}

/** Reads the HTML that some exporters escape into a unit, and joins a sentence that two units share. */
function runningOn(prose: Prose, units: readonly Span[]): Prose {
  const builder = new ProseBuilder(prose);
  let isOpen = false;
  for (const { start, end } of units) {
    const text = prose.text.slice(start, end).trimStart();
    if (text === "") continue;
    builder.gap(isOpen && /^\p{Ll}/u.test(text) ? " " : "\n\n");
    const span = { start: end - text.length, end };
    if (HTML.test(text)) addHtml(builder, span);
    else builder.keep(span);
    isOpen = /[\p{L}\p{M}\d,;]$/u.test(text.trimEnd().slice(-2));
  }
  return builder.finish();
}

/** Escapes a change, and makes it in both copies of a text that has two. */
function placer(source: string, { units, data }: Xliff): (splice: Splice) => Splice[] | undefined {
  function read(elements: readonly XmlElement[]): Prose {
    const builder = new ProseBuilder(asProse(source));
    for (const element of elements) addContent(builder, element);
    return builder.finish();
  }
  function echoes(splice: Splice): Splice[] | undefined {
    const unit = units[firstIndex(units, ({ element }) => element.end > splice.start)];
    if (!unit?.copy) return [];
    const [own, copy] = [read(unit.texts), read([unit.copy])];
    if (own.text !== copy.text) return undefined;
    return copy.map.place({ ...own.map.fromSource(splice), replacement: splice.replacement });
  }
  const isInData = ({ start }: Span) => (data[firstIndex(data, ({ end }) => end >= start)]?.start ?? Infinity) <= start;
  return (splice) => {
    const others = echoes(splice);
    if (!others) return undefined;
    const splices = [...others, splice];
    // In CDATA nothing can be escaped.
    if (escapeXml(splice.replacement) !== splice.replacement && splices.some(isInData)) return undefined;
    return splices.map((one) => ({ ...one, replacement: escapeXml(one.replacement) }));
  };
}
