import * as v from "valibot";
import { ProdropError } from "./core/errors.js";
import { check, choice, type EntriesOf, fields } from "./core/schema.js";
import { formatOfText, isRecordFormat, RECORD_FORMAT_NAMES, type RecordFormatName } from "./read/formats.js";
import type { TextRecord } from "./read/records/record.js";
import { recordsOf } from "./read/records/records.js";

export interface RecordOptions {
  /** Told from the source's start when it is left out. */
  readonly from?: RecordFormatName | undefined;
  /** The field or column that holds the text; `text` by default. */
  readonly textField?: string | undefined;
}

const OPTIONS = fields({
  from: v.optional(choice(RECORD_FORMAT_NAMES)),
  textField: v.optional(v.string("a string")),
} satisfies EntriesOf<RecordOptions>);

/** Splits JSON Lines, a JSON array, CSV or TSV into documents, to be resolved or rewritten one by one. */
export async function readRecords(source: string, options: RecordOptions = {}): Promise<TextRecord[]> {
  check(v.string("a string"), source, { whole: "The records", code: "invalid-input" });
  const { from = formatOfText(source), textField } = check(OPTIONS, options);
  if (isRecordFormat(from)) return recordsOf(source, from, { file: "records", textField });
  throw new ProdropError("invalid-input", `Name the records' format with \`from\`: ${RECORD_FORMAT_NAMES.join(", ")}.`);
}
