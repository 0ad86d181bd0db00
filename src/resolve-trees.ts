import { optional } from "valibot";
import type { Node } from "./core/constituents.js";
import type { Document } from "./core/document.js";
import { ProdropError } from "./core/errors.js";
import type { Mention } from "./core/mention.js";
import { check, choice, type EntriesOf, fields } from "./core/schema.js";
import type { Sentence } from "./core/syntax.js";
import { followLinks } from "./entities/follow-links.js";
import { ENGLISH_TREES } from "./languages/en/trees.js";
import { TURKISH_TREES } from "./languages/tr/trees/grammar.js";
import { RESOLVE_FIELDS } from "./options.js";
import { type Bracket, readBrackets } from "./read/trees/brackets.js";
import { mentionsInTree } from "./read/trees/mentions.js";
import { readTree } from "./read/trees/phrases.js";
import { resolveForest } from "./resolve/hobbs/resolve.js";
import type { Settings } from "./resolve/settings.js";
import { toDocument } from "./write/to-document.js";

export interface TreeOptions {
  /** May be left out for Turkish trees that mark case, as in `NP-acc`. */
  readonly language?: "tr" | "en";
  /** The document's id, which also names the source in errors. */
  readonly id?: Document["id"];
  readonly explain?: boolean;
  readonly settings?: Settings;
}

const TREE_OPTIONS = fields({
  language: optional(choice(["tr", "en"])),
  id: RESOLVE_FIELDS.id,
  explain: RESOLVE_FIELDS.explain,
  settings: RESOLVE_FIELDS.settings,
} satisfies EntriesOf<TreeOptions>);

/** Resolves a text given as bracketed trees, one a sentence, by Hobbs's search. It needs no model. */
export function resolveTrees(source: string, options: TreeOptions = {}): Document {
  if (typeof source !== "string") throw new ProdropError("invalid-input", "The trees must be given as one string.");
  const { id = null, explain = false, settings = {}, language: given } = check(TREE_OPTIONS, options);
  const brackets = readBrackets(source, String(id ?? "trees"));
  const language = given ?? evidentLanguage(brackets);
  const grammar = language === "tr" ? TURKISH_TREES : ENGLISH_TREES;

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

  const resolution = resolveForest({ language, text, sentences, trees, mentions }, { explain, settings });
  // English entities are named as Spanish ones are: there is no case ending to take off.
  const resolved = followLinks({ language: language === "en" ? "es" : language, text, sentences }, resolution);
  return { ...toDocument(resolved, { id }), language };
}

function evidentLanguage(brackets: readonly Bracket[]): "tr" {
  // In capitals, NP-LOC is a Penn function tag.
  const marksCase = ({ label, items }: Bracket): boolean =>
    /^NP.*[-_](nom|acc|gen|dat|loc|abl|ins)/.test(label) ||
    items.some((item) => typeof item !== "string" && marksCase(item));
  if (brackets.length === 0 || brackets.some(marksCase)) return "tr";
  const remedy = "Give the language: en, or tr, whose noun phrases need labels like NP-acc.";
  throw new ProdropError("unsupported-language", `These trees mark no Turkish case. ${remedy}`);
}
