import type { Word } from "../../../core/syntax.js";
import { toNumber } from "../../../languages/features.js";
import { type Chunk, isNominal, type Nominal } from "./chunk.js";

/** The noun phrases that end where the chunk ends, outermost first. */
function rightEdge(chunk: Chunk | undefined): Nominal[] {
  const edge: Nominal[] = [];
  for (let inner = chunk; inner && inner.to === chunk?.to; inner = "parts" in inner ? inner.parts.at(-1) : undefined) {
    if (isNominal(inner)) edge.push(inner);
  }
  return edge;
}

/** The phrases that the relative word in `chunks[index]` may describe, likeliest first. */
export function describedPhrases(chunks: readonly Chunk[], index: number): Nominal[] {
  let setOff = false;
  // Adjectives and adverbs may come between: _una ley aprobada ayer que…_
  for (let at = index - 1; ; at--) {
    const chunk = chunks[at];
    if (chunk?.type !== "free") {
      const edge = rightEdge(chunk);
      // _El jefe de la tienda, que…_ is the man; _el jefe de la tienda que…_ may well be the shop.
      const restrictable = (phrase: Nominal) => phrase.type === "np" && phrase.determined && phrase.name.length === 0;
      return setOff
        ? edge
        : [...edge.filter(restrictable).reverse(), ...edge.filter((phrase) => !restrictable(phrase))];
    }
    setOff ||= chunk.word.form === ",";
  }
}

export function agreesInNumber({ number }: Nominal, verb: Word): boolean {
  return (toNumber(verb.feats.Number) ?? number) === number || number === null;
}
