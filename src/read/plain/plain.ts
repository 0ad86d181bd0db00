import { asProse, type Prose } from "../prose/prose.js";
import { withoutCode } from "./code.js";
import { withoutPrintMarks } from "./print.js";

const HEADING = /^\s*#{1,6} +(\S.{0,199})/;

export function readPlain(source: string): Prose {
  const prose = withoutPrintMarks(withoutCode(asProse(source)));
  return { ...prose, title: HEADING.exec(prose.text)?.[1]?.trim() };
}
