import { checkSentenceWords, checkTreeDepth } from "../../core/limits.js";
import { brokenLine, type Location, splitLines, where } from "../lines.js";

export const COLUMNS = ["id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc"] as const;

export type Cells = Readonly<Record<(typeof COLUMNS)[number], string>>;

/** A word, multiword token or empty node, as its line spells it. */
export type Row = Location & Cells;

/** A written word: one row that is its only word, or a range line with the rows it covers. */
export interface TokenRows {
  readonly token: Row;
  readonly words: Row[];
}

/** A sentence whose ids, heads and columns have been checked. */
export interface Block {
  readonly comments: readonly string[];
  readonly tokens: readonly TokenRows[];
  readonly emptyNodes: readonly Row[];
}

export function* readBlocks(source: string, file: string): Generator<Block> {
  let comments: string[] = [];
  let rows: Row[] = [];
  for (const [index, written] of [...splitLines(source), ""].entries()) {
    const line = written.trim();
    if (line.startsWith("#")) comments.push(line);
    else if (line !== "") rows.push(readRow(line, { file, line: index + 1 }));
    else if (rows.length > 0) {
      yield { comments, ...groupRows(rows) };
      comments = [];
      rows = [];
    }
  }
}

/** The `Name=Value` pairs of FEATS or MISC, or with other separators of a mention's last field. */
export function readPairs(column: string, between = "|", within = "="): Record<string, string> {
  if (column === "_" || column === "") return {};
  return Object.fromEntries(
    column.split(between).map((pair) => {
      const at = pair.indexOf(within);
      return at < 0 ? [pair, ""] : [pair.slice(0, at), pair.slice(at + 1)];
    }),
  );
}

/** An arc of the DEPS column. `head` is an id as written, since it may be an empty node's. */
export interface Dependency {
  readonly head: string;
  readonly deprel: string;
}

export function readDependencies(column: string): Dependency[] {
  return [...column.matchAll(/([\d.]+):([^|]+)/g)].map(([, head = "", deprel = ""]) => ({ head, deprel }));
}

function readRow(line: string, location: Location): Row {
  const cells = line.split("\t").map((cell) => cell.trim());
  if (cells.length !== COLUMNS.length) {
    throw brokenLine(location, `A CoNLL-U line has 10 columns separated by tabs, but this one has ${cells.length}.`);
  }
  const empty = COLUMNS[cells.indexOf("")];
  if (empty) throw brokenLine(location, `The ${empty.toUpperCase()} column is empty. Write _ for no value.`);
  const [
    id = "",
    form = "",
    lemma = "",
    upos = "",
    xpos = "",
    feats = "",
    head = "",
    deprel = "",
    deps = "",
    misc = "",
  ] = cells;
  return { file: location.file, line: location.line, id, form, lemma, upos, xpos, feats, head, deprel, deps, misc };
}

function groupRows(rows: readonly Row[]): Omit<Block, "comments"> {
  const tokens: TokenRows[] = [];
  const words: Row[] = [];
  const emptyNodes: Row[] = [];
  let rangeEnd = 0;
  for (const row of rows) {
    const next = words.length + 1;
    const range = /^(\d+)-(\d+)$/.exec(row.id);
    if (row.id === String(next)) {
      if (next > rangeEnd) tokens.push({ token: row, words: [] });
      tokens.at(-1)?.words.push(row);
      words.push(row);
    } else if (range && Number(range[1]) === next && Number(range[2]) > next && next > rangeEnd) {
      rangeEnd = Number(range[2]);
      tokens.push({ token: row, words: [] });
    } else if (/^(\d+)\.[1-9]\d*$/.exec(row.id)?.[1] === String(words.length)) {
      emptyNodes.push(row);
    } else {
      const remedy = /^1(-|$)/.test(row.id) ? "Put a blank line between sentences." : "Number the words from 1.";
      throw brokenLine(row, `The id is ${JSON.stringify(row.id)} where word ${next} should come. ${remedy}`);
    }
  }
  const last = tokens.at(-1)?.token;
  if (!last) throw brokenLine(rows[0] as Row, "This sentence has only empty nodes. Give it a word.");
  if (rangeEnd > words.length) {
    throw brokenLine(last, `The multiword token ${last.id} runs past the sentence's last word, ${words.length}.`);
  }
  checkSentenceWords(words.length, where(rows[0] as Row));
  checkTree(words);
  return { tokens, emptyNodes };
}

function checkTree(words: readonly Row[]): void {
  if (words.every((word) => word.head === "_")) return;
  for (const word of words) {
    if (!/^\d+$/.test(word.head) || Number(word.head) > words.length) {
      throw brokenLine(
        word,
        `HEAD is ${JSON.stringify(word.head)}. Use a number from 0 to ${words.length}, or _ on every word of the sentence.`,
      );
    }
  }
  for (const word of words) {
    let depth = 0;
    for (let node: Row | undefined = word; node; node = words[Number(node.head) - 1]) {
      if (++depth <= words.length) continue;
      throw brokenLine(node, `Word ${node.id} depends on itself through a cycle of heads. Every word must lead to 0.`);
    }
    checkTreeDepth(depth, where(word));
  }
}
