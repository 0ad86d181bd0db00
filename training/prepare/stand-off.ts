import { readFileSync } from "node:fs";
import { readInlineLabels } from "../../src/read/inline-labels.js";
import type { LabelledDocument } from "../../src/read/labelled.js";

/** Labels for a passage of someone else's text, kept without the text. Offsets count UTF-16 units. */
interface StandOff {
  /** A file's name, or a document's id. */
  readonly source: string;
  readonly start: number;
  readonly end: number;
  /** Start and end within the passage, and tags as in the inline form. */
  readonly labels: readonly [number, number, string][];
}

export function readStandOff(path: string, textOf: (source: string) => string): LabelledDocument[] {
  const texts = new Map<string, string>();
  return readFileSync(path, "utf8")
    .split("\n")
    .filter((line) => line !== "")
    .flatMap((line) => {
      const { source, start, end, labels }: StandOff = JSON.parse(line);
      const whole = texts.get(source) ?? textOf(source);
      texts.set(source, whole);
      const inline = labels.reduceRight(
        (text, [from, to, tags]) => `${text.slice(0, from)}[${text.slice(from, to)}|${tags}]${text.slice(to)}`,
        whole.slice(start, end),
      );
      return readInlineLabels(inline, { file: source });
    });
}
