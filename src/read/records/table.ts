import { type CsvError, parse } from "csv-parse/browser/esm/sync";
import { brokenLine, splitLines } from "../lines.js";
import type { Row } from "./record.js";

/** Spreadsheets in Spain and Turkey save CSV with semicolons. */
const DELIMITERS = [",", ";", "\t", "|"];
/** A title, or Excel's `sep=;`, may stand above the header. */
const MOST_LINES_ABOVE = 10;

const nameOf = (cell: string) =>
  cell
    .trim()
    .replace(/^"(.*)"$/, "$1")
    .trim();
const key = (name: string) => nameOf(name).toLowerCase();

/** The rows of CSV or TSV, by the names of its header. The header is the first line that has the text's column. */
export function readTable(source: string, format: "csv" | "tsv", file: string, textField: string): Row[] {
  const lines = splitLines(source.slice(0, 100_000)).slice(0, MOST_LINES_ABOVE + 1);
  const delimiterOf = (line: string) =>
    (format === "tsv" ? ["\t", ...DELIMITERS] : DELIMITERS).find((mark) =>
      line.split(mark).some((cell) => key(cell) === key(textField)),
    );
  const above = lines.findIndex(delimiterOf);
  if (above < 0) {
    if (source.trim() === "") return [];
    const header = JSON.stringify(lines.find((line) => line.trim() !== "")?.slice(0, 200));
    const problem = `No column is named ${JSON.stringify(textField)}: the first line is ${header}.`;
    throw brokenLine({ file, line: 1 }, `${problem} Name the text's column with --text-field.`);
  }
  const delimiter = delimiterOf(lines[above] as string) as string;
  const [header, ...rows] = cellsOf(source, delimiter, above + 1, file);
  const names = (header?.cells ?? []).map((cell, at) =>
    key(cell) === key(textField) ? textField : key(cell) === "id" ? "id" : nameOf(cell) || `column ${at + 1}`,
  );
  if (names.indexOf(textField) !== names.lastIndexOf(textField)) {
    throw brokenLine({ file, line: above + 1 }, `Two columns are named ${JSON.stringify(textField)}. Rename one.`);
  }
  return rows.flatMap(({ line, cells }) => {
    if (cells.every((cell) => cell.trim() === "")) return [];
    if (cells.slice(names.length).some((cell) => cell.trim() !== "")) {
      const remedy = `Put a text that holds ${JSON.stringify(delimiter)} in double quotes.`;
      throw brokenLine({ file, line }, `This row has more cells than the header. ${remedy}`);
    }
    const fields = names.map((name, at) => [name, cells[at] ?? ""] as const);
    const isAbsent = (name: string, at: number) => name === "id" || header?.cells[at]?.trim() === "";
    return [{ line, value: Object.fromEntries(fields.filter(([name, cell], at) => cell || !isAbsent(name, at))) }];
  });
}

function cellsOf(source: string, delimiter: string, firstLine: number, file: string, quote: '"' | false = '"') {
  const rows: { line: number; cells: string[] }[] = [];
  let line = firstLine;
  const on_record = (cells: string[]) => {
    rows.push({ line, cells });
    line += splitLines(cells.join(" ")).length;
    return null;
  };
  const table = source.replace(new RegExp(String.raw`^\uFEFF?(?:[^\r\n]*(?:\r\n?|\n)){${firstLine - 1}}`), "");
  const record_delimiter = ["\r\n", "\n", "\r"];
  try {
    parse(table, { delimiter, quote, record_delimiter, relax_column_count: true, trim: !!quote, on_record });
  } catch (error) {
    // Programs write TSV without quoting, so there a quotation mark may be the text's own.
    if (quote && delimiter === "\t") return cellsOf(source, delimiter, firstLine, file, false);
    const problem = (error as CsvError).code === "CSV_QUOTE_NOT_CLOSED" ? "is never closed" : "is out of place";
    const remedy = 'Put such a cell in double quotes, and double those within it: "Dijo ""ven"".".';
    throw brokenLine({ file, line }, `A quotation mark in this row ${problem}. ${remedy}`);
  }
  return rows;
}
