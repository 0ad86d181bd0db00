import { segment } from "../../src/analyse/segment/segment.js";
import { applySplices } from "../../src/core/edits.js";
import type { FormatName } from "../../src/read/formats.js";
import { readProse } from "../../src/read/read-prose.js";

/** The sentences that the model would be given, with a space between their tokens. */
export async function sentences(source: string, from?: FormatName): Promise<string[]> {
  const { text } = await readProse(source, from, "file");
  return segment(text, "es").map(({ tokens }) => tokens.map(({ form }) => form).join(" "));
}

/** The source after `words` in its prose become `replacement`, or `undefined` if that is refused. */
export async function edited(source: string, from: FormatName | undefined, words: string, replacement: string) {
  const { text, map } = await readProse(source, from);
  const start = text.indexOf(words);
  if (start < 0) throw new Error(`${words} is not in the prose: ${text}`);
  const splices = map.place({ start, end: start + words.length, replacement });
  return splices && applySplices(source, splices);
}

export async function speakers(source: string, from?: FormatName): Promise<string[]> {
  const prose = await readProse(source, from);
  return prose.speakers.map(({ name, start, end }) => `${name}: ${prose.text.slice(start, end)}`);
}
