import type { Category } from "../../core/constituents.js";

const CATEGORIES: readonly (readonly [RegExp, Category])[] = [
  [/^(S|SINV|SQ)$/, "S"],
  [/^VP$/, "VP"],
  [/^NP$/, "NP"],
  [/^(NBAR|NX)$/, "Nbar"],
];
const NBAR = /^N(-?bar|['’′]|\u0304)/i;
const CASE = /[-_.](nom|acc|gen|dat|loc|abl|ins|com)/i;

/** Reads `NP-acc`, `NP2_acc`, `NP-SBJ-1`, `S=2` and `N'` alike. */
export function readLabel(label: string): { tag: string; category: Category; case?: string } {
  const tag = NBAR.test(label) ? "NBAR" : label.replace(/(?<=^[A-Za-z]+)[-_=.\d].*/, "").toUpperCase();
  const category = CATEGORIES.find(([pattern]) => pattern.test(tag))?.[1] ?? "other";
  return { tag, category, case: category === "NP" ? CASE.exec(label)?.[1]?.toLowerCase() : undefined };
}

/** `∅`, `Ø`, or the treebanks' `*pro*`. */
export const isNullMark = (text: string): boolean => /^([∅Øø⌀]|\*pro\*(-\d+)?)$/.test(text);

export const isNullLabel = (label: string): boolean => isNullMark(label) || /^null[-_]?pro(noun)?$/i.test(label);

/** Traces, and the treebanks' notes. */
export const isSilentLabel = (label: string): boolean => label === "-NONE-" || label === "CODE";

const ESCAPES: Readonly<Record<string, string>> = { LRB: "(", RRB: ")", LSB: "[", RSB: "]", LCB: "{", RCB: "}" };

/** Undoes the Penn Treebank's `-LRB-` and `\/`. */
export function unescaped(text: string): string {
  return text.replace(/-([LR][RSC]B)-/g, (code, name) => ESCAPES[name] ?? code).replace(/\\([/*])/g, "$1");
}
