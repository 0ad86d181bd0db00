import type { Sentence, Word } from "../../core/syntax.js";
import { findSubject, needsNoSubject } from "./detect.js";
import { type Chunk, isRelative, type Nominal } from "./parser/chunk.js";
import { type ChunkedClause, leaningStart, splitClauses } from "./parser/clauses.js";
import { partialParse } from "./parser/partial-parse.js";
import { agreesInNumber, describedPhrases } from "./parser/relatives.js";
import { Tags } from "./parser/tags.js";

/** Has the last word on whether a finite verb gets a zero, given what the tags say. */
export type ZeroPolicy = (
  sentence: Sentence,
  verb: Word,
  clause: { hasSubject: boolean; needsSubject: boolean },
) => boolean;

export interface ParsedClause extends ChunkedClause {
  readonly subject: Chunk | undefined;
  /** The chunk before which its zero stands, if it has one. */
  readonly zeroBefore: Chunk | undefined;
}

export interface ParsedSentence {
  readonly tags: Tags;
  readonly chunks: readonly Chunk[];
  readonly clauses: readonly ParsedClause[];
  /** The noun of each chunk that holds a relative word. */
  readonly described: ReadonlyMap<Chunk, Nominal | undefined>;
}

/** Partial parsing, clause splitting and the detection of zeros. */
export function parseSentence(sentence: Sentence, hasZero: ZeroPolicy): ParsedSentence {
  const tags = new Tags(sentence);
  const chunks = partialParse(tags);
  const described = new Map<Chunk, Nominal | undefined>();
  const clauses = splitClauses(chunks).map((clause): ParsedClause => {
    const finite = clause.verb?.finite;
    const relative = clause.chunks.find(isRelative);
    const nouns = relative ? describedPhrases(chunks, chunks.indexOf(relative)) : [];
    const agreeing = finite && nouns.find((noun) => agreesInNumber(noun, finite));
    const subject = findSubject(clause, nouns.length === 0 || agreeing !== undefined);
    const zero =
      finite && hasZero(sentence, finite, { hasSubject: !!subject, needsSubject: !needsNoSubject(tags, clause) });
    if (relative) described.set(relative, (subject === relative && !zero ? agreeing : undefined) ?? nouns[0]);
    return { ...clause, subject: zero ? undefined : subject, zeroBefore: zero ? verbOrClitic(clause) : undefined };
  });
  return { tags, chunks, clauses, described };
}

function verbOrClitic({ chunks, verb }: ChunkedClause): Chunk | undefined {
  return chunks[leaningStart(chunks, verb ? chunks.indexOf(verb) : 0)];
}
