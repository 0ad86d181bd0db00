/** Gives `length` bytes from `position`, in a buffer of their own. */
export type ByteSource = (position: number, length: number) => Promise<Uint8Array>;

export interface Matrix {
  readonly rows: number;
  readonly columns: number;
  /** Row by row. */
  readonly values: Float32Array;
}

interface Entry {
  readonly dtype: string;
  readonly shape: readonly [number, number];
  readonly data_offsets: readonly [number, number];
}

const VALUE_BYTES: Readonly<Record<string, number>> = { F32: 4, BF16: 2 };

/** Reads a matrix, or some of its rows, without holding the rest of the file. */
export type MatrixReader = (name: string, rows?: { from: number; count: number }) => Promise<Matrix>;

/** The format is the length of a JSON header, that header, and then the tensors. */
export async function openSafetensors(read: ByteSource): Promise<MatrixReader> {
  const headerBytes = Number(new DataView((await read(0, 8)).buffer).getBigUint64(0, true));
  const entries: Record<string, Entry> = JSON.parse(new TextDecoder().decode(await read(8, headerBytes)));
  return async (name, part) => {
    const entry = entries[name];
    const size = VALUE_BYTES[entry?.dtype ?? ""];
    if (!entry || !size) throw new Error(`There is no float matrix ${name}`);
    const [rows, columns] = [part?.count ?? entry.shape[0], entry.shape[1]];
    const start = 8 + headerBytes + entry.data_offsets[0] + (part?.from ?? 0) * columns * size;
    const { buffer } = await read(start, rows * columns * size);
    // A bfloat16 is the upper half of a float32.
    const floats = size === 2 ? new Uint32Array(new Uint16Array(buffer)).map((half) => half << 16).buffer : buffer;
    return { rows, columns, values: new Float32Array(floats) };
  };
}
