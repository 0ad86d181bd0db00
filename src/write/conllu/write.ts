import type { ResolvedText } from "../../core/resolved.js";
import type { Features, Token, Word } from "../../core/syntax.js";
import { hasTree } from "../../core/tree.js";
import {
  type ConlluDocument,
  type ConlluNode,
  type ConlluSentence,
  type ConlluToken,
  type CorefMention,
  type EmptyNode,
  isEmptyNode,
} from "../../read/conllu/document.js";
import { ENTITY_FIELDS } from "../../read/conllu/entities.js";
import { escapeSpaces } from "../../read/conllu/spacing.js";
import { nodesInOrder, toCorefud } from "./annotate.js";

export interface ConlluOptions {
  readonly id?: string | number | null | undefined;
  /** Letters, digits and `_` that no other document of the file has, since entity and sentence ids must not repeat. */
  readonly key?: string;
}

/** One document in CorefUD's CoNLL-U, ending in a blank line. The format cannot hold a text without words. */
export function writeConllu(resolved: ResolvedText, { id, key = "0" }: ConlluOptions = {}): string {
  const name = cell(String(id ?? "") || `d${key}`);
  const document = toCorefud(resolved, name, key === "0" ? "e" : `d${key}.e`);
  const coreference = coreferenceAttributes(document);
  const spacing = spacingAttributes(document);
  const emptyNodes = document.sentences.map((): EmptyNode[] => []);
  for (const node of document.emptyNodes) emptyNodes[node.sentence.index]?.push(node);

  const blocks = document.sentences.map((sentence, index) => {
    const lines = [
      ...(index === 0 ? [`# newdoc id = ${name}`, `# global.Entity = ${ENTITY_FIELDS}`] : []),
      ...(sentence.paragraph === document.sentences[index - 1]?.paragraph ? [] : ["# newpar"]),
      `# sent_id = ${sentence.id ?? `d${key}-s${index + 1}`}`,
      `# text = ${sentenceText(sentence)}`,
      ...(sentence.comments ?? []),
    ];
    for (const node of nodesInOrder(sentence, emptyNodes[index] ?? [])) {
      const attributes = coreference.get(node) ?? [];
      if (isEmptyNode(node)) lines.push(emptyNodeLine(node, attributes));
      else lines.push(...wordLines(sentence, node, attributes, spacing.get(node.token) ?? []));
    }
    return `${lines.join("\n")}\n\n`;
  });
  return blocks.join("");
}

function tokensOf({ words }: ConlluSentence): Token[] {
  return [...new Set(words.map((word) => word.token))];
}

function sentenceText(sentence: ConlluSentence): string {
  return tokensOf(sentence)
    .map((token, index, all) => cell(token.form) + (token.end < (all[index + 1]?.start ?? 0) ? " " : ""))
    .join("");
}

/** A word's line, after its multiword token's if it opens one. That line takes the spacing, and no annotation. */
function wordLines(sentence: ConlluSentence, word: Word, coreference: string[], spacing: string[]): string[] {
  const { id, form, lemma, upos, xpos = "_", feats, head, deprel } = word;
  const token: ConlluToken = word.token;
  let last = id;
  while (sentence.words[last]?.token === token) last++;
  const opens = sentence.words[id - 2]?.token !== token;
  const alone = opens && last === id;
  const arc = hasTree(sentence) ? [head, deprel, `${head}:${deprel}`] : ["_", "_", "_"];
  const own = misc(word.misc, ...coreference, ...(alone ? spacing : []));
  const line = row(id, alone ? token.form : form, lemma, upos, xpos, features(feats), ...arc, own);
  if (alone || !opens) return [line];
  return [row(`${id}-${last}`, token.form, ...Array(7).fill("_"), misc(token.misc, ...spacing)), line];
}

function emptyNodeLine({ id, form, upos, feats, parent, deprel }: EmptyNode, coreference: string[]): string {
  return row(id, form, "_", upos, "_", features(feats), "_", "_", `${parent?.id}:${deprel}`, misc(...coreference));
}

function row(...cells: (string | number)[]): string {
  return cells.map((value) => cell(String(value))).join("\t");
}

/** No column may be empty or hold a tab or line break. */
function cell(value: string): string {
  return value.replace(/[\s\p{Cc}]+/gu, " ").trim() || "_";
}

function features(feats: Features): string {
  const names = Object.keys(feats).sort((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1));
  return names.map((name) => `${name}=${feats[name]}`).join("|");
}

function misc(...attributes: (string | undefined)[]): string {
  return attributes.filter(Boolean).join("|");
}

/** Spells out each gap that is not what a reader assumes: a space, a blank line at `# newpar`, nothing at the ends. */
function spacingAttributes({ text, sentences }: ConlluDocument): Map<Token, string[]> {
  const tokens = sentences.flatMap((sentence) =>
    tokensOf(sentence).map((token) => ({ token, paragraph: sentence.paragraph })),
  );
  return new Map(
    tokens.map(({ token, paragraph }, index) => {
      const next = tokens[index + 1];
      const gap = text.slice(token.end, next?.token.start);
      const assumed = !next ? "" : next.paragraph === paragraph ? " " : "\n\n";
      const attributes = gap === assumed ? [] : [gap === "" ? "SpaceAfter=No" : `SpacesAfter=${escapeSpaces(gap)}`];
      if (index === 0 && token.start > 0) attributes.push(`SpacesBefore=${escapeSpaces(text.slice(0, token.start))}`);
      return [token, attributes];
    }),
  );
}

function coreferenceAttributes({ mentions, parts }: ConlluDocument): Map<ConlluNode, string[]> {
  const touching = new Map<ConlluNode, CorefMention[]>();
  const firstMentions = new Map(mentions.toReversed().map((mention) => [mention.entity, mention]));
  for (const mention of mentions) {
    for (const node of new Set([mention.words[0], mention.words.at(-1)] as ConlluNode[])) {
      touching.set(node, [...(touching.get(node) ?? []), mention]);
    }
  }
  return new Map(
    [...touching].map(([node, here]) => {
      const links = here
        .filter((mention) => mention.words[0] === node && firstMentions.get(mention.entity) === mention)
        .flatMap(({ entity }) => parts.get(entity)?.map((member) => `${member}<${entity}`) ?? []);
      return [node, [`Entity=${brackets(node, here)}`, links.length > 0 ? `SplitAnte=${links.join(",")}` : ""]];
    }),
  );
}

/** `mentions` start or end at `node`, outer ones first. One-word mentions go innermost: `(e1(e2)` and `(e2)e1)`. */
function brackets(node: ConlluNode, mentions: readonly CorefMention[]): string {
  const open = ({ entity, etype, words, head }: CorefMention) => `(${entity}-${etype}-${words.indexOf(head) + 1}`;
  const longer = mentions.filter(({ words }) => words.length > 1);
  const opening = longer.filter(({ words }) => words[0] === node).map(open);
  const closing = longer.filter(({ words }) => words[0] !== node).map(({ entity }) => `${entity})`);
  const single = mentions.filter(({ words }) => words.length === 1).map((mention) => `${open(mention)})`);
  closing.reverse();
  return (opening.length > 0 ? [...closing, ...opening, ...single] : [...single, ...closing]).join("");
}
