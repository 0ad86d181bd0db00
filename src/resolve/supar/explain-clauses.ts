import type { ExplainedChunk, ExplainedClause } from "../../core/explanation/candidates.js";
import { genderClue, verbAgreement, zeroAgreement } from "./detect.js";
import { spanOf } from "./mentions.js";
import type { ParsedClause, ParsedSentence } from "./parse-sentence.js";
import { type Chunk, isNominal } from "./parser/chunk.js";
import type { Tags } from "./parser/tags.js";

/** A partial parse as plain data, with its zeros inserted. */
export function explainClauses({ tags, clauses }: ParsedSentence): ExplainedClause[] {
  return clauses.map((clause) => ({
    chunks: clause.chunks.flatMap((chunk) => [
      ...(chunk === clause.zeroBefore ? explainZero(tags, clause) : []),
      explainChunk(tags, chunk),
    ]),
  }));
}

function explainZero(tags: Tags, clause: ParsedClause): ExplainedChunk[] {
  if (!clause.verb?.finite) return [];
  const { finite } = clause.verb;
  const { start, end } = finite.token;
  return [{ type: "zero", start, end, ...zeroAgreement(finite, genderClue(tags, clause)), content: [] }];
}

function explainChunk(tags: Tags, chunk: Chunk): ExplainedChunk {
  const content: (string | ExplainedChunk)[] = [];
  let at = chunk.from;
  const addWords = (to: number) => {
    const words = tags.words.slice(at, to).map(({ form }) => form);
    if (words.length > 0) content.push(words.join(" "));
  };
  for (const part of "parts" in chunk ? chunk.parts : []) {
    addWords(part.from);
    content.push(explainChunk(tags, part));
    at = part.to;
  }
  addWords(chunk.to);
  const agreement = isNominal(chunk)
    ? { person: chunk.person, number: chunk.number, gender: chunk.gender }
    : chunk.type === "verb" && chunk.finite && verbAgreement(chunk.finite);
  return { type: chunk.type === "coordination" ? "np" : chunk.type, ...spanOf(tags, chunk), ...agreement, content };
}
