import type { Mention } from "./mention.js";
import type { AnyLanguage, ParsedText, Word } from "./syntax.js";

/** The labels that the searches tell apart. */
export type Category = "S" | "VP" | "NP" | "Nbar" | "other";

/** A node of a phrase-structure tree. */
export interface Node {
  /** As written or drawn: `NP-acc`, `NP-SBJ`, `PP`. */
  readonly label: string;
  readonly category: Category;
  readonly children: readonly Node[];
  readonly parent?: Node;
  /** A leaf's words; a null pronoun has none. */
  readonly words?: readonly Word[];
  /** The word that heads the phrase: a clause's is its verb. */
  readonly head?: Word;
  /** A noun phrase's case, as in its label: `nom`, `acc`, `gen`… */
  readonly case?: string;
  /** Counts as part of its parent's N-bar, in trees that draw none: _of his_ in _a driver of his_. */
  readonly complement?: boolean;
  /** On a noun phrase, and on the leaf of a possessive pronoun, which has no phrase of its own. */
  readonly mention?: Mention;
}

/** Makes a node and adopts its children. Every field is set, since nodes of one shape are searched much faster. */
export function node(label: string, category: Category, children: readonly Node[], more: Partial<Node> = {}): Node {
  const { words, head, mention } = more;
  const made = { label, category, children, parent: undefined, words, head, case: more.case, mention };
  for (const child of children) (child as { parent?: Node }).parent = made;
  return made;
}

/** Where a climb stopped, the papers' X. Their path p runs from `foot` up through `p`, a child of X. */
export interface Position {
  readonly x: Node;
  readonly p: Node;
  readonly foot: Node;
}

/** Goes up to the first node of one of the categories. */
export function climb(from: Node, ...categories: Category[]): Position | undefined {
  for (let p = from; p.parent; p = p.parent) {
    if (categories.includes(p.parent.category)) return { x: p.parent, p, foot: from };
  }
  return undefined;
}

export function cameThroughNbar({ p }: Position): boolean {
  return p.category === "Nbar" || p.complement === true;
}

/** The nodes from `from` up to `top`, which is left out. */
function pathUp(from: Node, top: Node): Node[] {
  const path: Node[] = [];
  for (let step: Node | undefined = from; step && step !== top; step = step.parent) path.push(step);
  return path;
}

export function dominates(ancestor: Node, descendant: Node): boolean {
  for (let step: Node | undefined = descendant; step; step = step.parent) if (step === ancestor) return true;
  return false;
}

export function rootOf(start: Node): Node {
  let root = start;
  while (root.parent) root = root.parent;
  return root;
}

export interface Sweep {
  /** The foot of the path, and the side of it to search. Without it, everything below the top is searched. */
  readonly beside?: { readonly foot: Node; readonly side: "left" | "right" | "both" };
  /** Nodes that are visited but not entered. */
  readonly stopAt?: readonly Category[];
}

/** The noun phrases below `top` and off the path, breadth first and left to right. */
export function nounPhrasesBelow(top: Node, { beside, stopAt = [] }: Sweep = {}): Node[] {
  const path = beside ? [top, ...pathUp(beside.foot, top).reverse()] : [];
  const queue = [top];
  const found: Node[] = [];
  let depth = 0;
  for (const current of queue) {
    const onPath = current === path[depth];
    if (onPath) {
      const next = path[++depth];
      if (!next) continue;
      const index = current.children.indexOf(next);
      const from = beside?.side === "right" ? index : 0;
      queue.push(...current.children.slice(from, beside?.side === "left" ? index + 1 : undefined));
      continue;
    }
    if (current.mention) found.push(current);
    if (current === top || !stopAt.includes(current.category)) queue.push(...current.children);
  }
  return found;
}

/** Whether a node of one of the categories stands between `below` and `top`. */
export function hasBetween(below: Node, top: Node, ...categories: Category[]): boolean {
  return climb(below, ...categories)?.x !== top;
}

/** Every node of a tree, each before its children, left to right. */
export function preorder(root: Node): Node[] {
  const order: Node[] = [];
  const stack = [root];
  for (let current = stack.pop(); current; current = stack.pop()) {
    order.push(current);
    for (let index = current.children.length - 1; index >= 0; index--) stack.push(current.children[index] as Node);
  }
  return order;
}

/** A clause's subject, dropped or written. A model's analysis may give it both, and `except` then picks the other. */
export function subjectOf(clause: Node, except?: Node): Node | undefined {
  return clause.children.find(
    (child) => child !== except && child.mention && (child.mention.role === "subject" || child.case === "nom"),
  );
}

/** A text as one tree a sentence. */
export interface Forest extends ParsedText<AnyLanguage> {
  readonly trees: readonly Node[];
  readonly mentions: readonly Mention[];
}
