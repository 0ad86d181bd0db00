// What CoNLL-U input said, and prodrop does not predict, goes back out as it was written.
import type { Sentence } from "../../core/syntax.js";
import type { ConlluSentence, EmptyNode } from "../../read/conllu/document.js";
import { commentName, readEmptyNode } from "../../read/conllu/read.js";
import { type Block, type Cells, type Row, readDependencies } from "../../read/conllu/rows.js";

const COREFERENCE = /^(Entity|SplitAnte|Bridge)=/;
const ZERO_RELATION = /^(nsubj(:.+)?|(nmod|det):poss)$/;

export interface Given extends Block {
  /** Its empty nodes, in the order of their rows. */
  readonly nodes: readonly EmptyNode[];
}

/** The sentence's lines without their coreference and dropped pronouns; none if it came from raw text. */
export function givenOf(sentence: Sentence): Given | undefined {
  const { block } = sentence as ConlluSentence;
  if (!block) return undefined;
  const all = [...block.tokens.flatMap(({ words }) => words), ...block.emptyNodes];
  const governors = new Set(all.flatMap(({ deps }) => readDependencies(deps)).map(({ head }) => head));
  const kept = block.emptyNodes.filter((row) => !isZero(row) || governors.has(row.id));
  const newIds = numbered(kept);
  const cleaned = (row: Row): Row => ({
    ...row,
    id: newIds.get(row.id) ?? row.id,
    deps: row.deps.replace(/(?<=^|\|)\d+\.\d+(?=:)/g, (head) => newIds.get(head) ?? head),
    misc:
      attributesOf(row)
        .filter((item) => !COREFERENCE.test(item))
        .join("|") || "_",
  });
  const emptyNodes = kept.map(cleaned);
  return {
    comments: block.comments,
    tokens: block.tokens.map(({ token, words }) => ({ token: cleaned(token), words: words.map(cleaned) })),
    emptyNodes,
    nodes: emptyNodes.map((row) => readEmptyNode(row, sentence)),
  };
}

/** An elided verb or a dropped object is none: prodrop would not find it again. */
function isZero({ upos, deps }: Row): boolean {
  return ["PRON", "DET", "_"].includes(upos) && readDependencies(deps).some(({ deprel }) => ZERO_RELATION.test(deprel));
}

/** The empty nodes after a word are numbered from 1, so those that are left may have to move up. */
function numbered(rows: readonly Row[]): Map<string, string> {
  let [lastGap, inGap] = [-1, 0];
  return new Map(
    rows.map(({ id }) => {
      const gap = Number.parseInt(id, 10);
      [lastGap, inGap] = [gap, gap === lastGap ? inGap + 1 : 1];
      return [id, `${gap}.${inGap}`];
    }),
  );
}

export const attributesOf = ({ misc }: Pick<Cells, "misc">): string[] => (misc === "_" ? [] : misc.split("|"));

/** The given cells, with `predicted` only where they are blank. */
export function filled(given: Row, predicted: Cells): Cells {
  const either = (column: "lemma" | "upos" | "deps") => (given[column] === "_" ? predicted[column] : given[column]);
  const { head, deprel } = (given.deprel === "_" && predicted.deprel !== "_") || given.head === "_" ? predicted : given;
  // The given features are among these, in the order that the format asks for.
  const { feats } = predicted;
  return { ...given, lemma: either("lemma"), upos: either("upos"), feats, head, deprel, deps: either("deps") };
}

/** The given comments in their order, with those of `own` that they lack. The entity fields are always prodrop's. */
export function commentsWith(given: readonly string[], own: readonly string[]): string[] {
  const names = given.map(commentName);
  const isStale = (line: string) => commentName(line) === "global.Entity" || /^#\s*newdoc$/.test(line);
  const lines = given.flatMap((line) =>
    isStale(line) ? own.filter((one) => commentName(one) === commentName(line)) : line,
  );
  for (const [at, line] of own.entries()) {
    const name = commentName(line);
    if (name === "newpar" || names.includes(name)) continue;
    const earlier = own.slice(0, at).map(commentName);
    // CoNLL-U Plus wants its line of columns first.
    const follows = (other: string) => earlier.includes(commentName(other)) || other.startsWith("# global.columns");
    lines.splice(lines.findLastIndex(follows) + 1, 0, line);
  }
  return lines;
}
