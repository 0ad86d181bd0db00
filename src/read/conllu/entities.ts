import type { Sentence } from "../../core/syntax.js";
import { brokenLine } from "../lines.js";
import { type ConlluNode, type CorefMention, isEmptyNode } from "./document.js";
import { type Row, readPairs } from "./rows.js";

export const ENTITY_FIELDS = "eid-etype-head-other";

export interface NodeRow {
  readonly node: ConlluNode;
  readonly row: Row;
}

interface Draft {
  readonly entity: string;
  readonly row: Row;
  readonly fields: Record<string, string>;
  readonly words: ConlluNode[];
  /** How many of a discontinuous mention's parts have been opened, and of how many. */
  part: number;
  readonly parts: number;
}

/** An opening bracket with its fields, closed at once or not, or a closing bracket with its id. */
const BRACKET = /\(([^()]+)(\))?|([^()]+)\)/gy;

/** Reads a sentence's `Entity` brackets. `nodes` is in order; `fieldNames` is the value of `# global.Entity`. */
export function readMentions(sentence: Sentence, nodes: readonly NodeRow[], fieldNames: string): CorefMention[] {
  const drafts: Draft[] = [];
  // Mentions of different entities may cross, so each id has its own stack.
  const open = new Map<string, { draft: Draft; from: number }[]>();
  for (const [position, { row }] of nodes.entries()) {
    const value = row.misc.includes("Entity=") ? readPairs(row.misc).Entity : undefined;
    if (value === undefined) continue;
    const brackets = [...value.matchAll(BRACKET)];
    if (brackets.map(([bracket]) => bracket).join("") !== value) {
      throw brokenLine(row, `Entity=${value} is not a series of brackets. Write (e1-person-1 to open, e1) to close.`);
    }
    for (const [, opening, closesAtOnce, closing] of brackets) {
      const id = closing ?? opening?.split("-", 1)[0] ?? "";
      const stack = open.get(id) ?? [];
      open.set(id, stack);
      if (opening) stack.push({ draft: openMention(opening, fieldNames, row, drafts), from: position });
      if (!closing && !closesAtOnce) continue;
      const closed = stack.pop();
      if (!closed) throw brokenLine(row, `A mention of ${id} closes here, but none is open in this sentence.`);
      for (const { node } of nodes.slice(closed.from, position + 1)) closed.draft.words.push(node);
    }
  }
  const unclosed = [...open.values()].flat()[0]?.draft ?? drafts.find((draft) => draft.part < draft.parts);
  if (unclosed) {
    throw brokenLine(unclosed.row, `The mention of ${unclosed.entity} that opens here does not end in its sentence.`);
  }
  return drafts.map((draft) => finishMention(sentence, draft));
}

function openMention(opening: string, fieldNames: string, row: Row, drafts: Draft[]): Draft {
  const values = opening.split("-");
  const [, entity = "", part = "1", parts = "1"] = /^(.*?)(?:\[(\d+)\/(\d+)\])?$/s.exec(values[0] ?? "") ?? [];
  const draft: Draft | undefined =
    part === "1"
      ? { entity, row, fields: {}, words: [], part: 0, parts: Number(parts) }
      : drafts.findLast((d) => d.entity === entity && d.part === Number(part) - 1 && d.parts === Number(parts));
  if (!draft) throw brokenLine(row, `Part ${part} of a mention of ${entity} has no earlier part in this sentence.`);
  if (draft.part++ === 0) drafts.push(draft);
  for (const [index, name] of fieldNames.split("-").entries()) draft.fields[name] ||= values[index] ?? "";
  return draft;
}

function finishMention(sentence: Sentence, { entity, row, fields, words }: Draft): CorefMention {
  const head = fields.head ? words[Number(fields.head) - 1] : highestNode(words);
  if (!head) {
    throw brokenLine(row, `The head of this mention of ${entity} is "${fields.head}". Use 1 to ${words.length}.`);
  }
  const other = readPairs(fields.other ?? "", ",", ":");
  const start = words[0]?.start ?? head.start;
  return { entity, sentence, words, head, etype: fields.etype ?? "", other, start, end: (words.at(-1) ?? head).end };
}

/** The head of a mention that names none: its first word whose governor is outside it. */
function highestNode(nodes: readonly ConlluNode[]): ConlluNode | undefined {
  const ids = new Set(nodes.map((node) => node.id));
  return nodes.find((node) => !isEmptyNode(node) && node.upos !== "PUNCT" && !ids.has(node.head)) ?? nodes[0];
}

/** Adds a row's `SplitAnte=e1<e3,e2<e3` to `parts`. */
export function readParts(row: Row, parts: Map<string, string[]>): void {
  if (!row.misc.includes("SplitAnte=")) return;
  for (const link of readPairs(row.misc).SplitAnte?.split(",") ?? []) {
    const [member, group] = link.split("<");
    if (!member || !group) throw brokenLine(row, `SplitAnte has ${JSON.stringify(link)}. Write MEMBER<GROUP: e1<e3.`);
    parts.set(group, [...(parts.get(group) ?? []), member]);
  }
}
