import { writeFileSync } from "node:fs";

/** Rows of small whole numbers, kept by column because that compresses well. */
export class Table {
  readonly columns: number[][];

  constructor(width: number) {
    this.columns = Array.from({ length: width }, () => []);
  }

  get length(): number {
    return this.columns[0]?.length ?? 0;
  }

  add(row: readonly number[]): void {
    for (const [index, column] of this.columns.entries()) column.push(row[index] ?? 0);
  }
}

/** Writes a safetensors file, in which each table is an int16 tensor of columns by rows. */
export function writeTables(path: string, tables: Readonly<Record<string, Table>>): void {
  const header: Record<string, object> = {};
  const data: Buffer[] = [];
  let offset = 0;
  for (const [name, { columns, length }] of Object.entries(tables)) {
    const end = offset + 2 * columns.length * length;
    header[name] = { dtype: "I16", shape: [columns.length, length], data_offsets: [offset, end] };
    data.push(...columns.map((column) => Buffer.from(Int16Array.from(column).buffer)));
    offset = end;
  }
  const json = Buffer.from(JSON.stringify(header));
  writeFileSync(path, Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(json.length)).buffer), json, ...data]));
}
