import { checkDocumentLength } from "../../core/limits.js";
import type { Language, ParsedText, Token, Word } from "../../core/syntax.js";
import { visibleText } from "../../core/visible.js";
import { where } from "../lines.js";
import type { ConlluDocument, ConlluSentence, CorefMention, EmptyNode } from "./document.js";
import { ENTITY_FIELDS, type NodeRow, readMentions, readParts } from "./entities.js";
import { type Block, type Row, readBlocks, readDependencies, readPairs, type TokenRows } from "./rows.js";
import { gapsInText, ownLetters, unescapeSpaces } from "./spacing.js";

export * from "./document.js";

/** The comments that are read here. */
const KNOWN_COMMENT = /^#\s*(newdoc|newpar|sent_id|text|global\.Entity)(?:\s+id)?\s*(?:=\s*(.*))?$/s;
/** Likewise for MISC. */
const KNOWN_MISC = /^(Entity|SplitAnte|Bridge|SpaceAfter|SpacesAfter|SpacesBefore)=/;

/** Reads CoNLL-U, with or without tags, trees and CorefUD mentions. `file` names the source in errors. */
export function readConllu(
  source: string,
  options: { file: string; language: Language },
): (ConlluDocument & ParsedText)[];
export function readConllu(source: string, options: { file: string; language?: Language }): ConlluDocument[];
export function readConllu(source: string, { file, language }: { file: string; language?: Language }) {
  const builders: DocumentBuilder[] = [];
  let entityFields = ENTITY_FIELDS;
  for (const block of readBlocks(source, file)) {
    const header = readHeader(block);
    if (header.has("newdoc") || builders.length === 0) {
      const unnamed = builders.length === 0 ? file : `${file}#${builders.length + 1}`;
      builders.push(new DocumentBuilder(header.get("newdoc") || unnamed));
    }
    entityFields = header.get("global.Entity") || entityFields;
    builders.at(-1)?.addSentence(block, header, entityFields);
  }
  return builders.map((builder): ConlluDocument => ({ ...builder.finish(), ...(language && { language }) }));
}

/** `sent_id` for `# sent_id = 1`; none for a comment that is not read. */
export const commentName = (comment: string): string | undefined => KNOWN_COMMENT.exec(comment)?.[1];

function readHeader({ comments }: Block): Map<string, string> {
  const matches = comments.map((comment) => KNOWN_COMMENT.exec(comment)).filter((match) => match !== null);
  return new Map(matches.map(([, name = "", value = ""]) => [name, value]));
}

class DocumentBuilder {
  private text = "";
  private paragraph = 0;
  /** The space after the last sentence: as `SpacesAfter` spells it, and as `SpaceAfter` implies. */
  private lastGap: { spelled?: string | undefined; implied: string } = { implied: "" };
  private readonly sentences: ConlluSentence[] = [];
  private readonly emptyNodes: EmptyNode[] = [];
  private readonly mentions: CorefMention[] = [];
  private readonly parts = new Map<string, string[]>();

  constructor(private readonly id: string) {}

  addSentence(block: Block, header: ReadonlyMap<string, string>, entityFields: string): void {
    if (this.sentences.length > 0) {
      if (header.has("newpar")) this.paragraph++;
      this.text += this.lastGap.spelled ?? (header.has("newpar") ? "\n\n" : this.lastGap.implied);
    }
    const words = this.addTokens(block.tokens, header.get("text") ?? "");
    const id = header.get("sent_id");
    const sentence: ConlluSentence = {
      index: this.sentences.length,
      paragraph: this.paragraph,
      start: words[0]?.token.start ?? this.text.length,
      end: this.text.length,
      words,
      ...(id && { id }),
      block,
    };
    this.sentences.push(sentence);

    const nodes: NodeRow[] = block.tokens
      .flatMap((token) => token.words)
      .map((row, index) => ({ row, node: words[index] as Word }));
    for (const row of block.emptyNodes) {
      const node = readEmptyNode(row, sentence);
      this.emptyNodes.push(node);
      nodes.push({ row, node });
    }
    nodes.sort((a, b) => a.row.line - b.row.line);
    for (const mention of readMentions(sentence, nodes, entityFields)) this.mentions.push(mention);
    for (const { row } of nodes) readParts(row, this.parts);
  }

  private addTokens(tokens: readonly TokenRows[], textComment: string): Word[] {
    const gaps = gapsInText(
      textComment,
      tokens.map(({ token }) => token.form),
    );
    return tokens.flatMap((rows, index) => {
      const { SpacesBefore, SpacesAfter, SpaceAfter } = readPairs(rows.token.misc);
      this.text += unescapeSpaces(SpacesBefore ?? "");
      const words = readWords(rows, this.text.length);
      this.text += rows.token.form;
      checkDocumentLength(this.text.length, where(rows.token));
      const spelled = SpacesAfter === undefined ? undefined : unescapeSpaces(SpacesAfter);
      const implied = SpaceAfter === "No" ? "" : " ";
      if (index === tokens.length - 1) this.lastGap = { spelled, implied };
      else this.text += spelled ?? gaps?.[index] ?? implied;
      return words;
    });
  }

  finish(): ConlluDocument {
    const { id, sentences, emptyNodes, mentions, parts } = this;
    return { id, text: this.text + (this.lastGap.spelled ?? ""), sentences, emptyNodes, mentions, parts };
  }
}

function readWords({ token: written, words }: TokenRows, start: number): Word[] {
  const multiword = words.length > 1;
  const end = start + written.form.length;
  const token: Token = { start, end, form: plainForm(written.form) };
  const forms = words.map((row) => row.form);
  const letters = multiword ? ownLetters(written.form, forms) : [];
  return words.map((row, index) => ({
    id: Number(row.id),
    start: start + (letters[index]?.start ?? 0),
    end: start + (letters[index]?.end ?? written.form.length),
    form: multiword ? plainForm(row.form) : token.form,
    lemma: row.lemma.normalize(),
    upos: row.upos,
    feats: readPairs(row.feats),
    head: row.head === "_" ? 0 : Number(row.head),
    deprel: row.head === "_" ? "_" : row.deprel,
    token,
    ...(row.xpos !== "_" && { xpos: row.xpos }),
    ...otherMisc(row),
  }));
}

function plainForm(written: string): string {
  return visibleText(written).text.normalize() || written;
}

function otherMisc(row: Row): { misc?: string } {
  const kept = row.misc.split("|").filter((item) => item !== "_" && !KNOWN_MISC.test(item));
  return kept.length > 0 ? { misc: kept.join("|") } : {};
}

export function readEmptyNode(row: Row, sentence: ConlluSentence): EmptyNode {
  const deps = readDependencies(row.deps);
  const at = sentence.words[Number.parseInt(row.id, 10) - 1]?.end ?? sentence.start;
  const [first] = deps;
  return {
    id: row.id,
    start: at,
    end: at,
    sentence,
    form: row.form,
    upos: row.upos,
    feats: readPairs(row.feats),
    deps,
    parent: first && sentence.words[Number(first.head) - 1],
    deprel: first?.deprel ?? "_",
  };
}
