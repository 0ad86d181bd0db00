// Draws Hobbs's search from a resolved document alone.
import type { Document, Pronoun } from "../../core/document.js";
import { ProdropError } from "../../core/errors.js";
import type { HobbsExplanation, HobbsNode } from "../../core/explanation/search.js";
import { FONT_SIZE, layOut, type Point, textWidth } from "./layout.js";
import { type Mark, type Marks, marksOf } from "./marks.js";

interface Block {
  readonly markup: string;
  readonly width: number;
  readonly height: number;
}

const MARGIN = 16;
const NOTE_SIZE = 11;
const INK = "#1f2328";
const FAINT = "#8c959f";
const BLUE = "#0550ae";
const STYLES: Readonly<Record<Mark["kind"], { colour: string; box?: string }>> = {
  pronoun: { colour: BLUE, box: 'fill="#ddf4ff" class="anaphor"' },
  antecedent: { colour: "#116329", box: 'fill="#c8f5d2" stroke-width="2"' },
  alternative: { colour: "#116329", box: 'fill="#fff" stroke-dasharray="4 3"' },
  rejected: { colour: "#a40e26", box: 'fill="#ffebe9"' },
  climbed: { colour: BLUE },
};
const LEGEND = "Blue: the path climbed (dashed once the antecedent is found). Numbers: steps. +: an addition.";

/** One picture, with a figure for each third-person pronoun. They must carry the explanations of a Hobbs resolver. */
export function toSvg({ pronouns }: Pick<Document, "pronouns">): string {
  const figures = pronouns.flatMap((pronoun) => {
    const { explanation } = pronoun;
    return explanation && "algorithm" in explanation ? figure(pronoun, explanation) : [];
  });
  if (figures.length === 0 && pronouns.some(({ person, formal }) => person === 3 && !formal)) {
    throw new ProdropError("invalid-option", "SVG draws Hobbs's search. Use the resolver hobbs or hobbs-ranked.");
  }
  const footer = figures.length > 0 ? LEGEND : "No third-person pronoun was found.";
  const { markup, width, height } = stack([...figures, line(footer, NOTE_SIZE, 'fill="#57606a"')]);
  const [w, h] = [width + 2 * MARGIN, height + MARGIN];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${w}" height="${h}" viewBox="0 0 ${w} ${h}" role="img" \
font-family="Helvetica, Arial, 'DejaVu Sans', sans-serif" font-size="${FONT_SIZE}" fill="${INK}">
<title>Hobbs's search for each pronoun's antecedent</title>
<rect width="${w}" height="${h}" fill="#fff"/>
<g transform="translate(${MARGIN} ${MARGIN})">
${markup}
</g>
</svg>
`;
}

function figure({ kind, role, text, antecedent }: Pronoun, explanation: HobbsExplanation): Block[] {
  const marks = marksOf(explanation);
  const pronoun = kind === "zero" ? `∅ (${role} of ${text})` : text;
  const heading = line(`${pronoun} → ${antecedent?.text ?? "no antecedent"}`, 16, 'font-weight="bold"');
  return [heading, ...marks.roots.map((root) => tree(explanation.nodes, root, marks))];
}

function tree(nodes: readonly HobbsNode[], root: number, { byNode, path }: Marks): Block {
  const roomFor = (index: number) => {
    const { label = "", text = "" } = nodes[index] ?? {};
    return Math.max(textWidth(label), textWidth(text), textWidth(byNode.get(index)?.note ?? "", NOTE_SIZE));
  };
  const { points, width, height } = layOut(nodes, root, roomFor);
  const edges: string[] = [];
  const labels: string[] = [];
  for (const [index, point] of [...points].reverse()) {
    const node = nodes[index];
    const above = points.get(node?.parent ?? -1);
    if (above) edges.push(edge(above, byNode.has(node?.parent ?? -1), point, path.get(index)));
    if (node) labels.push(label(node, point, byNode.get(index)));
  }
  const markup = `<g text-anchor="middle" transform="translate(0 12)">\n${[...edges, ...labels].join("\n")}\n</g>`;
  return { markup, width, height: height + 24 };
}

function edge(from: Point, hasNote: boolean, to: Point, onPath: boolean | undefined): string {
  const dashes = onPath ? "" : ' stroke-dasharray="5 4"';
  const stroke = onPath === undefined ? `stroke="${FAINT}"` : `stroke="${BLUE}" stroke-width="2.5"${dashes}`;
  return `<line x1="${from.x}" y1="${from.y + (hasNote ? 23 : 10)}" x2="${to.x}" y2="${to.y - 11}" ${stroke}/>`;
}

function label(node: HobbsNode, { x, y }: Point, mark: Mark | undefined): string {
  const parts: string[] = [];
  if (mark) {
    const { colour, box } = STYLES[mark.kind];
    const width = Math.max(textWidth(node.label), textWidth(mark.note, NOTE_SIZE)) + 8;
    if (box) {
      parts.push(
        `<rect x="${x - width / 2}" y="${y - 11}" width="${width}" height="34" rx="4" stroke="${colour}" ${box}/>`,
      );
    }
    parts.push(text(mark.note, x, y + 18, `font-size="${NOTE_SIZE}" fill="${colour}"`));
  }
  parts.push(text(node.label, x, y + 5, `fill="${mark ? INK : "#57606a"}"`));
  if (node.text !== undefined) parts.push(text(node.text, x, y + (mark ? 39 : 23), 'font-weight="bold"'));
  return parts.join("");
}

function line(content: string, size: number, attributes: string): Block {
  const markup = text(content, 0, size, `font-size="${size}" ${attributes}`);
  return { markup, width: textWidth(content, size), height: size * 2 };
}

function stack(blocks: readonly Block[]): Block {
  let [width, height] = [0, 0];
  const groups = blocks.map((block) => {
    const group = `<g transform="translate(0 ${height})">${block.markup}</g>`;
    width = Math.max(width, block.width);
    height += block.height;
    return group;
  });
  return { markup: groups.join("\n"), width, height };
}

/** Every string from a document goes through here. XML has no way to write most control characters. */
function text(content: string, x: number, y: number, attributes: string): string {
  const escaped = content
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD")
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}" ${attributes}>${escaped}</text>`;
}
