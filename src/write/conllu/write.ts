import type { ResolvedText } from "../../core/resolved.js";
import type { Features, Sentence, Token, Word } from "../../core/syntax.js";
import { hasTree } from "../../core/tree.js";
import {
  type ConlluDocument,
  type ConlluNode,
  type CorefMention,
  type EmptyNode,
  isEmptyNode,
} from "../../read/conllu/document.js";
import { ENTITY_FIELDS } from "../../read/conllu/entities.js";
import { type Cells, COLUMNS, type Row } from "../../read/conllu/rows.js";
import { escapeSpaces } from "../../read/conllu/spacing.js";
import { nodesInOrder, toCorefud } from "./annotate.js";
import { attributesOf, commentsWith, filled, type Given, givenOf } from "./given.js";

export interface ConlluOptions {
  readonly id?: string | number | null | undefined;
  /** Letters, digits and `_` that no other document of the file has, since entity and sentence ids must not repeat. */
  readonly key?: string;
  /** Whether the file has, or may have, other documents. */
  readonly several?: boolean;
}

/** One document in CorefUD's CoNLL-U, ending in a blank line. The format cannot hold a text without words. */
export function writeConllu(resolved: ResolvedText, { id, key = "0", several = false }: ConlluOptions = {}): string {
  const name = cell(String(id ?? "") || `d${key}`);
  const givens = resolved.sentences.map(givenOf);
  const kept = givens.map((given) => given?.nodes ?? []);
  const document = toCorefud(resolved, name, key === "0" ? "e" : `d${key}.e`, kept);
  const coreference = coreferenceAttributes(document);
  const spacing = spacingAttributes(document);
  const emptyNodes = document.sentences.map((): EmptyNode[] => []);
  for (const node of document.emptyNodes) emptyNodes[node.sentence.index]?.push(node);

  const blocks = document.sentences.map((sentence, index) => {
    const given = givens[index];
    const comments = [
      ...(index === 0 ? [`# newdoc id = ${name}`, `# global.Entity = ${ENTITY_FIELDS}`] : []),
      ...(sentence.paragraph === document.sentences[index - 1]?.paragraph ? [] : ["# newpar"]),
      `# sent_id = ${sentence.id ?? `d${key}-s${index + 1}`}`,
      `# text = ${sentenceText(sentence, given)}`,
    ];
    const closes = several && index === document.sentences.length - 1;
    const cellsOfWord = wordCells(sentence, given, spacing, closes);
    const rows = nodesInOrder(sentence, emptyNodes[index] ?? []).flatMap((node) => {
      const own = isEmptyNode(node)
        ? [given?.emptyNodes[given.nodes.indexOf(node)] ?? zeroCells(node)]
        : (cellsOfWord[node.id - 1] ?? []);
      // A multiword token's line takes no annotation.
      return own.with(-1, withAttributes(own.at(-1) as Cells, coreference.get(node) ?? []));
    });
    const lines = rows.map((cells) => COLUMNS.map((column) => cells[column]).join("\t"));
    return `${[...(given ? commentsWith(given.comments, comments) : comments), ...lines].join("\n")}\n\n`;
  });
  return blocks.join("");
}

function tokensOf({ words }: Sentence): Token[] {
  return [...new Set(words.map((word) => word.token))];
}

function sentenceText(sentence: Sentence, given: Given | undefined): string {
  const written = (token: Token, index: number) => given?.tokens[index]?.token.form ?? cell(token.form);
  return tokensOf(sentence)
    .map((token, index, all) => written(token, index) + (token.end < (all[index + 1]?.start ?? 0) ? " " : ""))
    .join("");
}

const BLANK = Object.fromEntries(COLUMNS.map((column) => [column, "_"])) as Cells;

/** For each word its row, after its multiword token's if it opens one. `closes` if another document may follow. */
function wordCells(
  sentence: Sentence,
  given: Given | undefined,
  spacing: Map<Token, string[]>,
  closes: boolean,
): Cells[][] {
  return tokensOf(sentence).flatMap((token, index, all) => {
    const words = sentence.words.filter((word) => word.token === token);
    const { id } = words[0] as Word;
    const rows = given?.tokens[index];
    const cells = words.map((word, at) => {
      const predicted = predictedCells(sentence, word, words.length > 1 ? word.form : token.form);
      return rows ? filled(rows.words[at] as Row, predicted) : predicted;
    });
    const range = rows?.token ?? { ...BLANK, id: `${id}-${id + words.length - 1}`, form: cell(token.form) };
    const [written, ...inner] = words.length > 1 ? [range, ...cells] : (cells as [Cells]);
    let spaced = /(^|\|)Spaces?(After|Before)=/.test(written.misc)
      ? written
      : withAttributes(written, spacing.get(token) ?? []);
    // The validator lets no document start right after a word.
    if (closes && index === all.length - 1) {
      spaced = withAttributes(
        { ...spaced, misc: "_" },
        attributesOf(spaced).filter((item) => item !== "SpaceAfter=No"),
      );
    }
    return [[spaced, ...inner.slice(0, 1)], ...inner.slice(1).map((one) => [one])];
  });
}

function predictedCells(sentence: Sentence, { id, lemma, upos, feats, head, deprel }: Word, form: string): Cells {
  const arc = hasTree(sentence) && { head: String(head), deprel, deps: `${head}:${deprel}` };
  return { ...BLANK, id: String(id), form: cell(form), lemma: cell(lemma), upos, feats: features(feats), ...arc };
}

function zeroCells({ id, form, upos, feats, parent, deprel }: EmptyNode): Cells {
  return { ...BLANK, id, form, upos, feats: features(feats), deps: `${parent?.id}:${deprel}` };
}

function withAttributes(cells: Cells, attributes: readonly string[]): Cells {
  return { ...cells, misc: [...attributesOf(cells), ...attributes].filter(Boolean).join("|") || "_" };
}

/** No column may be empty or hold a tab or line break. */
function cell(value: string): string {
  return value.replace(/[\s\p{Cc}]+/gu, " ").trim() || "_";
}

function features(feats: Features): string {
  const names = Object.keys(feats).sort((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1));
  return names.map((name) => `${name}=${feats[name]}`).join("|") || "_";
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
