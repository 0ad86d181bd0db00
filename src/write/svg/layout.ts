import type { HobbsNode } from "../../core/explanation/search.js";

export const FONT_SIZE = 14;
export const LEVEL_HEIGHT = 52;
const GAP = 22;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface TreeLayout {
  /** The centre of each node's label, by its index. */
  readonly points: ReadonlyMap<number, Point>;
  readonly width: number;
  readonly height: number;
}

/** An SVG cannot measure its own text, so this errs on the wide side for common sans-serif fonts. */
export function textWidth(text: string, fontSize = FONT_SIZE): number {
  const ems = [...text].reduce((sum, letter) => sum + (/[\p{Lu}mw\u{2e80}-\u{10ffff}]/u.test(letter) ? 0.9 : 0.6), 0);
  return Math.ceil(ems * fontSize);
}

/** Gives each subtree a column of its own, with each parent centred over its children. */
export function layOut(nodes: readonly HobbsNode[], root: number, roomFor: (index: number) => number): TreeLayout {
  const children = new Map<number, number[]>([[root, []]]);
  for (let index = root + 1; index < nodes.length; index++) {
    const siblings = children.get(nodes[index]?.parent ?? -1);
    if (!siblings) break;
    siblings.push(index);
    children.set(index, []);
  }
  const bottomUp = [...children].reverse();

  const widths = new Map<number, number>();
  const total = (indices: readonly number[]) => indices.reduce((sum, index) => sum + (widths.get(index) ?? 0), 0);
  for (const [index, below] of bottomUp) widths.set(index, Math.max(roomFor(index) + GAP, total(below)));

  const corners = new Map<number, Point>([[root, { x: 0, y: 0 }]]);
  const cornerOf = (index: number) => corners.get(index) ?? { x: 0, y: 0 };
  let height = 0;
  for (const [index, below] of children) {
    const { x, y } = cornerOf(index);
    let left = x + (total([index]) - total(below)) / 2;
    for (const child of below) {
      corners.set(child, { x: left, y: y + LEVEL_HEIGHT });
      left += total([child]);
    }
    height = Math.max(height, y + LEVEL_HEIGHT);
  }

  const points = new Map<number, Point>();
  for (const [index, below] of bottomUp) {
    const { x, y } = cornerOf(index);
    const [first, last] = [points.get(below[0] ?? -1), points.get(below.at(-1) ?? -1)];
    const centre = first && last ? (first.x + last.x) / 2 : x + total([index]) / 2;
    const margin = (roomFor(index) + GAP) / 2;
    points.set(index, { x: Math.round(Math.min(Math.max(centre, x + margin), x + total([index]) - margin)), y });
  }
  return { points, width: total([root]), height };
}
