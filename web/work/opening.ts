// The first paragraphs of a long text, which are shown while the rest is read.
import type { Document } from "../../src/core/document.js";
import { ProdropError } from "../../src/core/errors.js";
import { decide, type Pipeline, type PipelineOptions } from "../../src/pipeline.js";
import { asProse } from "../../src/read/prose/prose.js";
import { toDocument } from "../../src/write/to-document.js";
import { movePlaces } from "./facts.js";

/** In characters: a screenful, and about one window of the encoder. */
const OPENING = 1500;
/** A shorter text would be held up by more than it gains. */
const SHORTEST_TEXT = 4 * OPENING;

/** Where the opening ends: after a paragraph, or else a sentence, or else a word. */
export function openingEnd(text: string): number | undefined {
  if (text.length < SHORTEST_TEXT) return undefined;
  const start = text.slice(0, OPENING);
  const ends = [/^.*[.!?…»”"](?=[ \t]*[\r\n])/s, /^.*[.!?…»”"](?=\s)/s, /^.*\S(?=\s)/s];
  return ends.map((end) => end.exec(start)?.[0].length ?? 0).find((end) => end > OPENING / 2);
}

/** Nothing for a short text, or if a fact does not fit: the whole text's answer then says why. */
export async function resolveOpening(
  pipeline: Pick<Pipeline, "judge">,
  text: string,
  { known, prose = asProse(text), ...control }: PipelineOptions,
): Promise<Document | undefined> {
  const end = openingEnd(text);
  if (end === undefined) return undefined;
  const limit = prose.map.toSource({ start: 0, end }).end;
  const options = {
    ...control,
    onProgress: undefined,
    known: known && movePlaces(known, (place) => (place.end <= limit ? place : undefined)),
    prose: { ...prose, speakers: prose.speakers.filter(({ start }) => start < end) },
  };
  const judged = await pipeline.judge(text.slice(0, end), options);
  try {
    return toDocument(decide(judged, options));
  } catch (error) {
    if (error instanceof ProdropError) return undefined;
    throw error;
  }
}
