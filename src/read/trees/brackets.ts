import { ProdropError } from "../../core/errors.js";
import { checkDocumentLength, checkSentenceWords, checkTreeDepth } from "../../core/limits.js";
import { splitLines } from "../lines.js";

/** `(label item…)`, as written. */
export interface Bracket {
  readonly label: string;
  readonly items: readonly (Bracket | string)[];
}

interface Token {
  readonly text: string;
  /** `file:line:column` */
  readonly place: string;
}

/** `*x*` starts the lines of the Penn Treebank's file header. */
const COMMENT = /^\s*(#|;|%|\*x\*)/;
const TOKEN = /[()]|[^\s()]+/g;
const INVISIBLE = /\p{Cf}/gu;

/** Reads one bracket for each tree in the source. */
export function readBrackets(source: string, file: string): Bracket[] {
  checkDocumentLength(source.length, file);
  const trees: Bracket[] = [];
  for (const tokens of balancedTrees(source, file)) {
    const open: { label: string; items: (Bracket | string)[] }[] = [];
    let words = 0;
    for (const { text, place } of tokens) {
      const current = open.at(-1);
      if (text === "(") checkTreeDepth(open.push({ label: "", items: [] }), place);
      else if (!current) continue;
      else if (text === ")") {
        open.pop();
        (open.at(-1)?.items ?? trees).push(current);
        if (current.items.length === 0) checkSentenceWords(++words, place);
      } else if (current.label === "" && current.items.length === 0) current.label = text;
      else {
        current.items.push(text);
        checkSentenceWords(++words, place);
      }
    }
  }
  return trees;
}

/** Balance is checked before the limits, because a tree left open swallows the rest of the file. */
function* balancedTrees(source: string, file: string): Generator<Token[]> {
  let tokens: Token[] = [];
  let depth = 0;
  for (const [index, line] of splitLines(source).entries()) {
    if (depth === 0 && COMMENT.test(line)) continue;
    for (const { 0: written, index: column } of line.matchAll(TOKEN)) {
      const text = written.replace(INVISIBLE, "").normalize();
      if (text === "") continue;
      const place = `${file}:${index + 1}:${column + 1}`;
      if (depth === 0 && text !== "(") throw new ProdropError("invalid-input", `${place}: ${outsideTree(text)}`);
      tokens.push({ text, place });
      if (text === "(") depth++;
      if (text === ")" && --depth === 0) {
        yield tokens;
        tokens = [];
      }
    }
  }
  if (depth > 0) {
    const problem = `Unbalanced brackets: this "(" is never closed. Add ${depth} ")" to its tree.`;
    throw new ProdropError("invalid-input", `${tokens[0]?.place}: ${problem}`);
  }
}

function outsideTree(token: string): string {
  if (token === ")") return 'Unbalanced brackets: this ")" closes nothing. Remove it, or add its "(".';
  const word = JSON.stringify(token.slice(0, 40));
  return `${word} stands outside any tree. Write each sentence in round brackets, like (S (NP …) (VP …)).`;
}
