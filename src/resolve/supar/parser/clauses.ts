import { type Chunk, isFiniteGroup, isRelative, type VerbGroup } from "./chunk.js";

/** The chunks around one finite verb. Those of a clause inside it are not among them. */
export interface ChunkedClause {
  readonly chunks: Chunk[];
  verb?: VerbGroup;
}

const PAUSE = /^([,()?!…—–-]|\.\.\.)+$/;
const STOP = /^[;:]$/;

/**
 * Heuristic H1: after a verb, a free conjunction starts a new clause. So does a relative word, and so does the last
 * comma between two finite verbs. A clause that is interrupted before its verb takes the next verb that lacks a clause:
 * _el hombre que vino compró pan_.
 */
export function splitClauses(chunks: readonly Chunk[]): ChunkedClause[] {
  let current: ChunkedClause = { chunks: [] };
  const clauses = [current];
  let interrupted: ChunkedClause[] = [];
  const start = (): ChunkedClause => {
    const clause = { chunks: [] };
    clauses.push(clause);
    return clause;
  };

  for (const [index, chunk] of chunks.entries()) {
    if (chunk.type === "conjunction" && STOP.test(chunk.word.form)) {
      [current, interrupted] = [start(), []];
    } else if (chunk.type === "conjunction" || isRelative(chunk)) {
      const interrupts = isRelative(chunk) || (subordinates(chunk) && verbBeforePause(chunks, index));
      if (current.verb) current = start();
      else if (interrupts && current.chunks.some((held) => held.type !== "free" && held.type !== "conjunction")) {
        interrupted.push(current);
        current = start();
      }
    } else if (isFiniteGroup(chunk)) {
      if (current.verb) {
        const moved = current.chunks.splice(boundary(current));
        current = interrupted.pop() ?? start();
        current.chunks.push(...moved);
      }
      current.verb = chunk;
    }
    current.chunks.push(chunk);
  }
  return clauses.filter((clause) => clause.chunks.length > 0);
}

function isPause(chunk: Chunk): boolean {
  return chunk.type === "free" && PAUSE.test(chunk.word.form);
}

function subordinates(chunk: Chunk): boolean {
  return chunk.type === "conjunction" && chunk.word.upos !== "CCONJ";
}

/** _Juan, cuando llegó, comió_, but not _Juan, aunque cansado, comió_. */
function verbBeforePause(chunks: readonly Chunk[], from: number): boolean {
  for (let at = from + 1; ; at++) {
    const chunk = chunks[at];
    if (!chunk || isPause(chunk) || chunk.type === "conjunction" || isRelative(chunk)) return false;
    if (isFiniteGroup(chunk)) return true;
  }
}

/** Where a clause ends, now that a second verb follows: at its last comma, or else before that verb's clitics. */
function boundary({ chunks, verb }: ChunkedClause): number {
  const first = verb ? chunks.indexOf(verb) + 1 : 0;
  const pause = chunks.findLastIndex(isPause);
  return pause >= first ? pause + 1 : leaningStart(chunks, chunks.length);
}

/** The index of the first word that leans on the verb at `verb`: _no_ in _no se lo dijo_. */
export function leaningStart(chunks: readonly Chunk[], verb: number): number {
  const leans = (chunk: Chunk | undefined) =>
    chunk?.type === "pronoun" ? chunk.clitic : chunk?.type === "free" && /^(no|[smt]e|n?os)$/i.test(chunk.word.form);
  let at = verb;
  while (leans(chunks[at - 1])) at--;
  return at;
}
