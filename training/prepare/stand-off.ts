import { readFileSync } from "node:fs";
import { readInlineLabels } from "../../src/read/inline-labels.js";
import type { LabelledDocument } from "../../src/read/labelled.js";

/** Labels for a passage of someone else's text, kept without the text. Offsets count UTF-16 units. */
interface StandOff extends Pick<LabelledDocument, "kinds"> {
  /** A file's name, or a document's id. */
  readonly source: string;
  readonly start: number;
  readonly end: number;
  /** Start and end within the passage, and tags as in the inline form. */
  readonly labels: readonly [number, number, string][];
}

export function readJsonLines<T>(path: string): T[] {
  return readFileSync(path, "utf8")
    .split("\n")
    .flatMap((line) => (line ? [JSON.parse(line)] : []));
}

export function readStandOff(path: string, textOf: (source: string) => string): LabelledDocument[] {
  return readJsonLines<StandOff>(path).map(({ source, start, end, labels, kinds }) => {
    const text = textOf(source).slice(start, end);
    const read = labels.map(([from, to, tags]) => {
      const [{ mentions, zeros }] = readInlineLabels(`[word|${tags}]`, { file: path }) as [LabelledDocument];
      const phrase = { start: from, end: to, text: text.slice(from, to) };
      const placed = <T>(label: T) => ({ ...label, ...phrase });
      return { mentions: mentions.map(placed), zeros: zeros.map(placed) };
    });
    const [mentions, zeros] = [read.flatMap((each) => each.mentions), read.flatMap((each) => each.zeros)];
    return { id: source, text, mentions, zeros, ...(kinds && { kinds }) };
  });
}
