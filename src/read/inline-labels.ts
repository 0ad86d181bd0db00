import { type Person, REFERENT_KINDS } from "../core/mention.js";
import { areKinds, type LabelledDocument, type LabelledMention, type LabelledZero } from "./labelled.js";
import { brokenLine, type Location, splitLines } from "./lines.js";

const HEADER = /^=== +(\S+)\s*$/;
const LABEL = /\[([^[\]|]+)\|([^[\]|]+)\]/g;
const ZERO_TAG = /^([sp])([123])=(e\d+(?:\+e\d+)*|x)$/;
const MENTION_TAG = /^(e\d+(?:\+e\d+)*|x)$/;
const KINDS_LINE = /\nkinds:((?: +e\d+=\w+)*)\s*$/;
const TAGS = "e1, e1 pro, x pro, s3=e1, p3=e1, s3=x, s3=e1+e2 or s3=e1 usted";

/**
 * Reads texts labelled as `[Ana|e1] llegó. [Estaba|s3=e1] cansada.` A line `=== id` starts a document; text before
 * any such line is a document named after the file. A last line `kinds: e1=she` may say what the entities are.
 */
export function readInlineLabels(source: string, { file = "text" }: { file?: string } = {}): LabelledDocument[] {
  const sections = [{ id: file, line: 1, lines: [] as string[] }];
  for (const [index, line] of splitLines(source).entries()) {
    const id = HEADER.exec(line)?.[1];
    if (id) sections.push({ id, line: index + 2, lines: [] });
    else sections.at(-1)?.lines.push(line);
  }
  return sections
    .map(({ id, line, lines }) => readSection(id, lines.join("\n"), { file, line }))
    .filter((document, index) => index > 0 || document.text !== "");
}

function readSection(id: string, section: string, location: Location): LabelledDocument {
  const found = KINDS_LINE.exec(section);
  const document = readLabels(id, section.slice(0, found?.index), location);
  if (!found) return document;
  const kinds = Object.fromEntries([...(found[1] ?? "").matchAll(/(e\d+)=(\w+)/g)].map((pair) => pair.slice(1)));
  if (areKinds(kinds)) return { ...document, kinds };
  const line = location.line + section.slice(0, found.index).split("\n").length;
  throw brokenLine({ ...location, line }, `An entity's kind is one of ${REFERENT_KINDS.join(", ")}.`);
}

function readLabels(id: string, body: string, { file, line }: Location): LabelledDocument {
  const mentions: LabelledMention[] = [];
  const zeros: LabelledZero[] = [];
  const fault = (at: number, message: string) =>
    brokenLine({ file, line: line + body.slice(0, at).split("\n").length - 1 }, message);
  const stray = /\|\s*(e\d+|x|[sp]\d=\w*)\b/.exec(body.replace(LABEL, (label) => " ".repeat(label.length)));
  if (stray) throw fault(stray.index, `The tag ${stray[1]} is in no label. Write [words|tags], and do not nest them.`);

  let text = "";
  let cursor = body.length - body.trimStart().length;
  for (const { 0: label, 1: words = "", 2: written = "", index } of body.matchAll(LABEL)) {
    text += body.slice(cursor, index);
    const tags = written.trim().split(/\s+/);
    const formal = tags.length > 1 && tags.includes("usted");
    const phrase = { start: text.length, end: text.length + words.length, text: words, ...(formal && { formal }) };
    text += words;
    cursor = index + label.length;
    for (const tag of tags) {
      const [, role, person, entity] = ZERO_TAG.exec(tag) ?? [];
      if (entity) {
        const grammar = { role: role === "s" ? "subject" : "possessor", person: Number(person) as Person } as const;
        zeros.push({ ...phrase, ...grammar, entity: entity === "x" ? null : entity });
      } else if (MENTION_TAG.test(tag)) {
        mentions.push({ ...phrase, pronoun: tags.includes("pro"), entity: tag === "x" ? null : tag });
      } else if (tag === "pro" ? !tags.some((other) => MENTION_TAG.test(other)) : tag !== "usted" || !formal) {
        throw fault(index, `Cannot read the tag ${JSON.stringify(tag)} in ${label}. Tags look like ${TAGS}.`);
      }
    }
  }
  return { id, text: text + body.slice(cursor).trimEnd(), mentions, zeros };
}
