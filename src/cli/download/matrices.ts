// The arithmetic of training/encoder_graph.py.
import type { Matrix } from "./safetensors.js";

const LEAST_RANGE = 1e-9;

/** One above the other. */
export function stacked(matrices: readonly Matrix[]): Matrix {
  const values = new Float32Array(matrices.reduce((sum, each) => sum + each.values.length, 0));
  let offset = 0;
  for (const each of matrices) {
    values.set(each.values, offset);
    offset += each.values.length;
  }
  const columns = matrices[0]?.columns ?? 1;
  return { rows: values.length / columns, columns, values };
}

/** Adds `up · down` in place. */
export function addProduct({ rows, columns, values }: Matrix, up: Matrix, { values: down }: Matrix): void {
  const sums = new Float64Array(columns);
  for (let row = 0; row < rows; row++) {
    sums.set(values.subarray(row * columns, (row + 1) * columns));
    for (let inner = 0; inner < up.columns; inner++) {
      const factor = up.values[row * up.columns + inner] as number;
      for (let column = 0, at = inner * columns; column < columns; column++, at++) {
        sums[column] = (sums[column] as number) + factor * (down[at] as number);
      }
    }
    values.set(sums, row * columns);
  }
}

/** With a copy of each chosen column after the last. */
export function withColumnsRepeated({ rows, columns, values }: Matrix, chosen: readonly number[]): Matrix {
  const width = columns + chosen.length;
  const wider = new Float32Array(rows * width);
  for (let row = 0; row < rows; row++) {
    const own = values.subarray(row * columns, (row + 1) * columns);
    wider.set(own, row * width);
    for (const [index, column] of chosen.entries()) wider[row * width + columns + index] = own[column] as number;
  }
  return { rows, columns: width, values: wider };
}

/** Whole numbers up to `largest` either way, and for each row the scale that gives its values back. */
export function roundedRows({ rows, columns, values }: Matrix, largest: number) {
  const [rounded, scales] = [new Int8Array(values.length), new Float32Array(rows)];
  for (let row = 0; row < rows; row++) {
    const [start, end] = [row * columns, (row + 1) * columns];
    let range = Math.fround(LEAST_RANGE);
    for (let at = start; at < end; at++) range = Math.max(range, Math.abs(values[at] as number));
    const scale = Math.fround(range / largest);
    scales[row] = scale;
    for (let at = start; at < end; at++) rounded[at] = roundHalfToEven(Math.fround((values[at] as number) / scale));
  }
  return { rounded, scales };
}

function roundHalfToEven(value: number): number {
  const rounded = Math.floor(value + 0.5);
  return rounded - value === 0.5 ? rounded & ~1 : rounded;
}

export function transposed(values: Int8Array, { rows, columns }: Matrix): Int8Array {
  const result = new Int8Array(values.length);
  // In bands, since a write to every row of the result at once would defeat the processor's cache.
  for (let band = 0; band < columns; band += 8) {
    const end = Math.min(columns, band + 8);
    for (let row = 0; row < rows; row++) {
      for (let column = band; column < end; column++) {
        result[column * rows + row] = values[row * columns + column] as number;
      }
    }
  }
  return result;
}
