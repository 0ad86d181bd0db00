// Tells the page's own downloads from other files.
import type { Known } from "../../src/core/known.js";
import { isRecord } from "../../src/core/schema.js";
import { checkKnown } from "../../src/known/schema.js";
import type { OpenedFile } from "../../src/read/bytes.js";
import { formatOfName } from "../../src/read/formats.js";
import { ROLES, tidy } from "./facts.js";
import { newWork, type Work } from "./work.js";

const KNOWN_FIELDS = ["formatVersion", "entities", "links", ...ROLES];

const readKnown = (value: unknown): Known => tidy(checkKnown(value));

function objectIn(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text.trim());
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Facts for the text that is open, or else a new text. */
export function readOpened({ text, from, title }: OpenedFile, file: string): { known: Known } | { work: Work } {
  const object = objectIn(text);
  if (object && !("text" in object) && KNOWN_FIELDS.some((field) => field in object))
    return { known: readKnown(object) };
  if (typeof object?.text === "string" && object.zeros && object.known) {
    const title = typeof object.title === "string" ? object.title : undefined;
    return { work: newWork(object.text, { file, title, from: "text", known: { 0: readKnown(object.known) } }) };
  }
  const named = formatOfName(file);
  return { work: newWork(text, { file, title, from: from || named === "docx" ? "text" : named }) };
}
