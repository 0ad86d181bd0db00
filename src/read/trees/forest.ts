import type { Forest, Node } from "../../core/constituents.js";
import { ProdropError } from "../../core/errors.js";
import type { Mention } from "../../core/mention.js";
import type { Sentence, TreeLanguage } from "../../core/syntax.js";
import { anyPackFor, TREE_LANGUAGES } from "../../languages/registry.js";
import type { TreeGrammar } from "../../languages/tree-grammar.js";
import { type Bracket, readBrackets } from "./brackets.js";
import { mentionsInTree } from "./mentions.js";
import { readTree } from "./phrases.js";

const grammarOf = (language: TreeLanguage) => anyPackFor(language).trees as TreeGrammar;

/** Reads bracketed trees, one a sentence. The text is their words, a sentence a line. */
export function readForest(source: string, file: string, given: TreeLanguage | undefined): Forest {
  const brackets = readBrackets(source, file);
  const language = given ?? evidentLanguage(brackets);
  const grammar = grammarOf(language);
  let text = "";
  const sentences: Sentence[] = [];
  const trees: Node[] = [];
  const mentions: Mention[] = [];
  for (const bracket of brackets) {
    const start = text.length + (text === "" ? 0 : 1);
    const tree = readTree(bracket, grammar, start);
    if (!tree) continue;
    text += start === 0 ? tree.text : `\n${tree.text}`;
    const sentence = { index: sentences.length, paragraph: 0, start, end: text.length, words: tree.words };
    sentences.push(sentence);
    trees.push(tree.root);
    mentions.push(...mentionsInTree(tree.root, sentence, grammar));
  }
  return { language, text, sentences, trees, mentions };
}

function evidentLanguage(brackets: readonly Bracket[]): TreeLanguage {
  const shows = (telltale: RegExp | undefined, { label, items }: Bracket): boolean =>
    telltale?.test(label) || items.some((item) => typeof item !== "string" && shows(telltale, item));
  const evident = TREE_LANGUAGES.find(
    (code) => brackets.length === 0 || brackets.some((bracket) => shows(grammarOf(code).telltaleLabel, bracket)),
  );
  if (evident) return evident;
  throw new ProdropError(
    "unsupported-language",
    `These trees mark no case, as NP-acc would, so their language is unclear. Give it: ${TREE_LANGUAGES.join(" or ")}.`,
  );
}
