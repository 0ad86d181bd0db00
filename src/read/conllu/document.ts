import type { Features, Language, Sentence, Span, Word } from "../../core/syntax.js";
import type { Block, Dependency } from "./rows.js";

/** A node with no letters, such as a dropped subject. Its span is empty, at the end of the word before it. */
export interface EmptyNode extends Span {
  /** As written: `44.1`. */
  readonly id: string;
  readonly sentence: Sentence;
  readonly form: string;
  readonly upos: string;
  readonly feats: Features;
  readonly deps: readonly Dependency[];
  /** The word that its first arc comes from: _llegado_, not _había_, for the subject of _había llegado_. */
  readonly parent: Word | undefined;
  /** The relation of that arc; `_` without one. */
  readonly deprel: string;
}

export type ConlluNode = Word | EmptyNode;

export function isEmptyNode(node: ConlluNode): node is EmptyNode {
  return typeof node.id === "string";
}

/** A mention in CorefUD's `Entity` attribute. Its span runs from its first node to its last. */
export interface CorefMention extends Span {
  readonly entity: string;
  readonly sentence: Sentence;
  /** Its words and empty nodes in order; a discontinuous mention leaves some out. */
  readonly words: readonly ConlluNode[];
  readonly head: ConlluNode;
  /** `person`, `place` and so on; empty when not given. */
  readonly etype: string;
  /** The last field: `{ Ref: "lex" }` for `Ref:lex`. */
  readonly other: Readonly<Record<string, string>>;
}

export interface ConlluSentence extends Sentence {
  /** Its lines as they were read, so that the writer can give them back. */
  readonly block?: Block;
}

/** One `# newdoc` of a CoNLL-U file. With a `language` it is a `ParsedText`. */
export interface ConlluDocument {
  /** The `newdoc id`; without one, the file's name, and `#2`, `#3`… after it for later documents. */
  readonly id: string;
  readonly language?: Language;
  readonly text: string;
  readonly sentences: readonly ConlluSentence[];
  readonly emptyNodes: readonly EmptyNode[];
  /** In the order of their first nodes, longer ones first. */
  readonly mentions: readonly CorefMention[];
  /** The members of each group, by entity id (`SplitAnte`). */
  readonly parts: ReadonlyMap<string, readonly string[]>;
}
