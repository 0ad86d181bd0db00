// Notes in XLIFF, each where the schema of its version allows one.
import { insertAt, type Splice } from "../../core/edits.js";
import { segmentsOf, type Unit, type Xliff } from "./units.js";
import { escapeXml, type XmlElement } from "./xml.js";

const isOurs = ({ attributes }: XmlElement) => (attributes.from ?? attributes.category) === "prodrop";

export function xliffNotes(source: string, xliff: Xliff, notes: readonly string[]): Splice[] {
  let next = 0;
  return xliff.units.flatMap((unit) => {
    const segments = segmentsOf(unit);
    // A note belongs to a whole unit, so it says which of several segments it is about.
    const own = segments.flatMap(({ id }) => {
      const note = notes[next++];
      return note ? [segments.length > 1 ? `Segment ${id}: ${note}` : note] : [];
    });
    return unit.texts.length > 0 ? unitNotes(source, xliff, unit, own) : [];
  });
}

function unitNotes(source: string, { version, prefix, named }: Xliff, { element }: Unit, notes: string[]): Splice[] {
  const indentOf = ({ start }: XmlElement) => /\s*$/.exec(source.slice(Math.max(0, start - 200), start))?.[0] ?? "";
  const removal = (old: XmlElement) => ({ start: old.start - indentOf(old).length, end: old.end, replacement: "" });
  const attributes = version === 1 ? 'from="prodrop" annotates="source"' : 'category="prodrop" appliesTo="source"';
  const written = notes.map((note) => `<${prefix}note ${attributes}>${escapeXml(note)}</${prefix}note>`);
  const after = (last: XmlElement) => insertAt(last.end, written.map((note) => indentOf(last) + note).join(""));

  const [list] = named(element, "notes");
  const old = named(list ?? element, "note");
  // A tool's own elements come after these in 1.2, and before them in 2.
  const last = named(list ?? element, "source", "seg-source", "target", "note").findLast((one) => !isOurs(one));
  if (last) return [...old.filter(isOurs).map(removal), after(last)];
  const first = named(element, "originalData", "segment", "ignorable")[0] as XmlElement;
  const added = written.length > 0 ? `<${prefix}notes>${written.join("")}</${prefix}notes>${indentOf(first)}` : "";
  return [...(list ? [removal(list)] : []), insertAt(first.start, added)];
}
