// Text splitters give no offsets, and some shorten runs of white space. So chunks are found by their other characters.
import { ProdropError } from "../../core/errors.js";
import type { Span } from "../../core/syntax.js";

const GAPS = /\s+/g;

/** Where each chunk lies in `text`. Each starts no sooner than the one before it, and may overlap it. */
export function locateChunks(text: string, chunks: readonly string[]): Span[] {
  const letters = text.replace(GAPS, "");
  const offsets = Uint32Array.from(text.matchAll(/\S/g), ({ index }) => index);
  let previous: Span = { start: -1, end: 0 };
  return chunks.map((chunk, at) => {
    const wanted = chunk.replace(GAPS, "");
    if (wanted === "") return { start: 0, end: 0 };
    // In text that repeats itself, the last place that leaves no words out is taken.
    const adjoining = letters.slice(previous.start + 1, previous.end + wanted.length).lastIndexOf(wanted);
    const start = adjoining >= 0 ? previous.start + 1 + adjoining : letters.indexOf(wanted, previous.start);
    if (start < 0) {
      const problem = `Chunk ${at} is not found in its document. Use a splitter that only cuts, such as RecursiveCharacterTextSplitter.`;
      throw new ProdropError("invalid-input", problem);
    }
    previous = { start, end: start + wanted.length };
    return { start: offsets[start] as number, end: (offsets[previous.end - 1] as number) + 1 };
  });
}

/** `rewritten`, which was made from `source`, spaced as the splitter spaced `chunk`. */
export function spacedAs(chunk: string, source: string, rewritten: string): string {
  if (rewritten === source) return chunk;
  const [own, given] = [chunk.trim().match(GAPS) ?? [], source.match(GAPS) ?? []];
  const shortened = new Map(own.length === given.length ? given.map((gap, at) => [gap, own[at]]) : []);
  return chunk.replace(chunk.trim(), () => rewritten.replace(GAPS, (gap) => shortened.get(gap) ?? gap));
}
