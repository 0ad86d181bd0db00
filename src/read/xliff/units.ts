// The structure of XLIFF 1.2 and 2, which reading and writing notes share.
import type { Span } from "../../core/syntax.js";
import { brokenLine, lineAt } from "../lines.js";
import type { Segment } from "../prose/prose.js";
import { isElement, readXml, type XmlElement } from "./xml.js";

/** A `<trans-unit>` or a `<unit>`. */
export interface Unit {
  readonly element: XmlElement;
  /** The elements whose content, in this order, is its source text. */
  readonly texts: readonly XmlElement[];
  /** XLIFF 1.2 has a segmented text twice: this is its `<source>`, where `texts` is its `<seg-source>`. */
  readonly copy?: XmlElement | undefined;
  /** None where it is not segmented. */
  readonly segments: readonly XmlElement[];
  readonly isTranslated: boolean;
}

export interface Xliff {
  readonly version: 1 | 2;
  /** The namespace prefix of XLIFF's own elements, with its colon; usually empty. */
  readonly prefix: string;
  readonly units: readonly Unit[];
  /** The insides of its CDATA sections, in order. */
  readonly data: readonly Span[];
  /** The children with one of these names, which are given without the prefix. */
  named(parent: XmlElement, ...names: string[]): XmlElement[];
}

/** `file` names the source in errors. */
export function readUnits(source: string, file: string): Xliff {
  const { root, data } = readXml(source, file);
  const [, prefix] = /^((?:.+:)?)xliff$/.exec(root?.tag ?? "") ?? [];
  if (!root || prefix === undefined) {
    const problem = "This is no XLIFF file, whose first element is <xliff>. For plain text use --from text.";
    throw brokenLine({ file, line: lineAt(source, root?.start ?? 0) }, problem);
  }
  const version = /^2/.test(root.attributes.version ?? "") ? 2 : 1;
  const named: Xliff["named"] = ({ children }, ...names) =>
    children.filter(isElement).filter(({ tag }) => names.some((name) => tag === prefix + name));
  const marked = (parent: XmlElement): XmlElement[] =>
    named(parent, "g", "mrk").flatMap((child) => (child.attributes.mtype === "seg" ? [child] : marked(child)));

  function contentOf(unit: XmlElement): Omit<Unit, "element" | "isTranslated"> {
    if (unit.tag === `${prefix}unit`) {
      const texts = named(unit, "segment", "ignorable").flatMap((part) => named(part, "source"));
      return { texts, segments: named(unit, "segment") };
    }
    const [[whole], [segmented]] = [named(unit, "source"), named(unit, "seg-source")];
    const segments = segmented ? marked(segmented) : [];
    if (segmented && segments.length > 0) return { texts: [segmented], copy: whole, segments };
    return { texts: whole ? [whole] : [], copy: segmented, segments };
  }

  function unitsIn(parent: XmlElement, inherited: boolean): Unit[] {
    return named(parent, "file", "body", "group", "trans-unit", "unit").flatMap((element) => {
      const { translate } = element.attributes;
      const isTranslated = translate === undefined ? inherited : translate !== "no";
      return element.tag.endsWith("unit")
        ? [{ element, isTranslated, ...contentOf(element) }]
        : unitsIn(element, isTranslated);
    });
  }

  return { version, prefix, units: unitsIn(root, true), data, named };
}

/** The unit as a whole, or each of its segments if it has several, with an id such as `u7#s2`. */
export function segmentsOf({ element, segments }: Unit): Segment[] {
  const { id = "" } = element.attributes;
  if (segments.length < 2) return [{ start: element.start, end: element.end, id }];
  return segments.map(({ start, end, attributes }, at) => ({
    start,
    end,
    id: `${id}#${attributes.mid ?? attributes.id ?? at + 1}`,
  }));
}
