import { ProdropError } from "../../core/errors.js";
import type { RecordFormatName } from "../formats.js";
import { parseJson } from "../json.js";
import { splitLines } from "../lines.js";
import { PARSERS } from "../parsers.js";
import { checkWritable, type Row, readRecord, TEXT_FIELD, type TextRecord, toRecord } from "./record.js";

export interface RecordSource {
  /** Names the source in errors, and in the ids of records that have none. */
  readonly file: string;
  readonly textField?: string | undefined;
}

/** Whether JSON that starts so has a record a line, whatever its file is called. */
export const isJsonLines = (start: string): boolean => !/^\s*(?:\[|\{\s*[\r\n])/.test(start);

/** The rows of a format that is read whole. */
export async function readRows(
  source: string,
  format: Exclude<RecordFormatName, "jsonl">,
  { file, textField = TEXT_FIELD }: RecordSource,
): Promise<Row[]> {
  if (format !== "json") return (await PARSERS.table()).readTable(source, format, file, textField);
  let parsed: unknown;
  try {
    parsed = parseJson(source.replace(/^\uFEFF/, ""));
  } catch (error) {
    const problem = (error as SyntaxError).message.replace(/\s+/g, " ");
    throw new ProdropError("invalid-input", `${file}: This is not JSON: ${problem}.`);
  }
  return (Array.isArray(parsed) ? parsed : [parsed]).map((value: unknown, at) => {
    checkWritable(value, { file, line: at + 1 });
    return { line: at + 1, value: typeof value === "string" ? { [textField]: value } : value };
  });
}

/** All the records of a source. The first that is broken is thrown. */
export async function recordsOf(source: string, format: RecordFormatName, from: RecordSource): Promise<TextRecord[]> {
  const { file, textField } = from;
  if (format === "jsonl" || (format === "json" && isJsonLines(source))) {
    return splitLines(source).flatMap((line, at) =>
      line.trim() === "" ? [] : [readRecord(line.trim(), { file, line: at + 1 }, textField)],
    );
  }
  return (await readRows(source, format, from)).map(({ line, value }) => toRecord(value, { file, line }, textField));
}
