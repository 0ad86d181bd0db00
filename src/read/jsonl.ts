import { parseJson } from "./json.js";
import { brokenLine, type Location } from "./lines.js";

export interface TextRecord {
  readonly id: string | number;
  readonly text: string;
  /** The record's other fields, if it has any. */
  readonly meta?: Readonly<Record<string, unknown>>;
}

const EXAMPLE = 'Each line must be one record, such as {"id": "a", "text": "Llegó tarde."}.';

function remedyFor(line: string): string {
  if (line.startsWith("[")) return "If the file is one JSON array, turn it into lines: jq -c '.[]'.";
  return line.includes("\r") ? "If its lines end in CR alone, save the file with LF or CRLF." : EXAMPLE;
}

/** Whether JSON can be written back, which is done by recursion. */
function isWritable(value: unknown): boolean {
  try {
    return JSON.stringify(value) !== undefined;
  } catch {
    return false;
  }
}

/** Reads one line of JSON Lines. A record without an `id` is named by its place: `news.jsonl:12`. */
export function readRecord(line: string, location: Location): TextRecord {
  let record: unknown;
  try {
    record = parseJson(line);
  } catch (error) {
    throw brokenLine(location, `This is not JSON: ${(error as SyntaxError).message}. ${remedyFor(line)}`);
  }
  if (typeof record !== "object" || record === null || Array.isArray(record)) {
    throw brokenLine(location, `This is not a JSON object. ${remedyFor(line)}`);
  }

  const { id = null, text, ...meta } = record as Record<string, unknown>;
  if (typeof text !== "string") {
    throw brokenLine(location, `The record's "text" is ${text === undefined ? "missing" : "not a string"}. ${EXAMPLE}`);
  }
  if (id !== null && typeof id !== "string" && typeof id !== "number") {
    throw brokenLine(location, `The record's "id" is neither a string nor a number. ${EXAMPLE}`);
  }
  if (!isWritable(meta)) throw brokenLine(location, "The record's fields are nested too deeply. Flatten them.");
  return { id: id ?? `${location.file}:${location.line}`, text, ...(Object.keys(meta).length > 0 && { meta }) };
}
