import { isRecord } from "../../core/schema.js";
import { parseJson } from "../json.js";
import { brokenLine, type Location, where } from "../lines.js";

/** One document of a corpus. */
export interface TextRecord {
  readonly id: string | number;
  readonly text: string;
  /** The record's other fields, if it has any. */
  readonly meta?: Readonly<Record<string, unknown>>;
}

export const TEXT_FIELD = "text";

/** A spreadsheet's column may be _Title_. */
export function titleOf({ meta = {} }: Pick<TextRecord, "meta">): string | undefined {
  const title = meta.title ?? Object.entries(meta).find(([name]) => name.toLowerCase() === "title")?.[1];
  return typeof title === "string" && title.trim() !== "" ? title : undefined;
}

const EXAMPLE = 'Each record must be like {"id": "a", "text": "Llegó tarde."}.';

function remedyFor(line: string): string {
  if (line.startsWith("[") || line === "{") return "If the file is one JSON array or object, use --from json.";
  return line.includes("\r") ? "If its lines end in CR alone, save the file with LF or CRLF." : EXAMPLE;
}

/** Refuses what cannot be written back as JSON, which is done by recursion. */
export function checkWritable(value: unknown, location: Location): void {
  try {
    JSON.stringify(value);
  } catch {
    throw brokenLine(location, "The record's fields are nested too deeply. Flatten them.");
  }
}

/** Reads one line of JSON Lines. */
export function readRecord(line: string, location: Location, textField?: string): TextRecord {
  let value: unknown;
  try {
    value = parseJson(line);
  } catch (error) {
    throw brokenLine(location, `This is not JSON: ${(error as SyntaxError).message}. ${remedyFor(line)}`);
  }
  if (!isRecord(value)) throw brokenLine(location, `This is not a JSON object. ${remedyFor(line)}`);
  return toRecord(value, location, textField);
}

/** A record without an `id` is named by its place: `news.jsonl:12`. */
export function toRecord(value: unknown, location: Location, textField = TEXT_FIELD): TextRecord {
  if (!isRecord(value)) throw brokenLine(location, `This is not a JSON object. ${EXAMPLE}`);
  const { id = null, [textField]: text, ...meta } = value;
  if (typeof text !== "string") {
    const problem = `The record's ${JSON.stringify(textField)} is ${text === undefined ? "missing" : "not a string"}.`;
    throw brokenLine(location, `${problem} ${EXAMPLE} Name another field with --text-field.`);
  }
  if (id !== null && typeof id !== "string" && typeof id !== "number") {
    throw brokenLine(location, `The record's "id" is neither a string nor a number. ${EXAMPLE}`);
  }
  checkWritable(meta, location);
  return { id: id ?? where(location), text, ...(Object.keys(meta).length > 0 && { meta }) };
}

/** A record's fields before they are checked. `line` is where it starts, or its place in a JSON array. */
export interface Row {
  readonly line: number;
  readonly value: unknown;
}
