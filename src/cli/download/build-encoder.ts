import { addProduct, roundedRows, stacked, transposed, withColumnsRepeated } from "./matrices.js";
import type { MatrixReader } from "./safetensors.js";

const EMBEDDINGS = "roberta.embeddings.word_embeddings.weight";
const [LARGEST_WEIGHT, LARGEST_EMBEDDING] = [63, 127];
const ROWS_AT_ONCE = 1024;

/** The contents of `recipe.json`, which training/export.py writes. */
export interface Recipe {
  readonly repository: string;
  readonly revision: string;
  /** The size of `encoder.bin`. */
  readonly bytes: number;
  /** Where in it each tensor starts. */
  readonly offsets: Readonly<Record<string, number>>;
  readonly products: readonly {
    readonly name: string;
    /** The published matrix that it is made of. */
    readonly source: string;
    /** Inputs too large for one byte, once for each further byte that they take. */
    readonly repeated: readonly number[];
  }[];
  /** The published embedding of each piece of our vocabulary. */
  readonly pieceRows: readonly number[];
}

/** A stretch of `encoder.bin`. */
export interface Part {
  readonly position: number;
  readonly data: Int8Array | Float32Array;
}

/** Makes `encoder.bin` a matrix at a time, from the start of the file to its end. */
export async function* buildEncoder(
  { offsets, products, pieceRows }: Recipe,
  published: MatrixReader,
  adapters: MatrixReader,
): AsyncGenerator<Part> {
  const part = (name: string, data: Part["data"], skipped = 0): Part => ({
    position: (offsets[name] as number) + skipped,
    data,
  });
  const pieceScales = new Float32Array(pieceRows.length);
  for (let first = 0; first < pieceRows.length; first += ROWS_AT_ONCE) {
    const rows = pieceRows.slice(first, first + ROWS_AT_ONCE).map((from) => published(EMBEDDINGS, { from, count: 1 }));
    const matrix = stacked(await Promise.all(rows));
    const { rounded, scales } = roundedRows(matrix, LARGEST_EMBEDDING);
    pieceScales.set(scales, first);
    yield part("pieces.rounded", rounded, first * matrix.columns);
  }
  yield part("pieces.scales", pieceScales);

  for (const { name, source, repeated } of products) {
    const adapted = await published(source);
    addProduct(adapted, await adapters(`${name}.up`), await adapters(`${name}.down`));
    const matrix = withColumnsRepeated(adapted, repeated);
    const { rounded, scales } = roundedRows(matrix, LARGEST_WEIGHT);
    yield part(`${name}.rounded`, transposed(rounded, matrix));
    yield part(`${name}.scales`, scales);
  }
}
