import type { Conventions } from "../../languages/conventions.js";
import {
  type Block,
  endsSentence,
  isProse,
  type Line,
  lastMark,
  splitBefore,
  splitBlocks,
  startsInLowerCase,
  wrappedLines,
} from "./lines.js";
import { isDash, isOpening, isTerminal } from "./shapes.js";
import { attachStops } from "./stops.js";
import type { SpacedToken } from "./tokenize.js";

/** Markdown's headings, table rows, rules, underlines and code fences. */
const STANDS_ALONE = /^(?:#{1,6} |\||[-=*_~`]{3})/;
const LIST_ITEM = /^(?:[-*+•·▪◦] |\d{1,2}[.)] |[a-z]\) )/;
/** _Ana: hola_, _[12:03] Ana_, _12/03/24, 9:15 - Ana_, _<ana> hola_ */
const CHAT_TURN = /^(?:\p{L}+(?: \p{Lu}\p{L}*)?: |\[\d{1,2}[:/.]\d|\d{1,2}[/.]\d{1,2}[/.]\d{2,4},? \d|<\p{L}+> )/u;
/** _Querida Ana,_ and _Saygılarımla,_ are shorter than this. */
const LONGEST_GREETING = 30;

/** _…el presidente de_, _…el Sr._, _…Şükrü 2._ */
function isUnfinished({ tokens, text }: Line, next: Line, conventions: Conventions): boolean {
  const last = tokens.at(-1);
  if (last?.form === ",") return text.length > LONGEST_GREETING;
  if (last?.form === ".") {
    const acrossBreak = [...tokens.slice(-4), ...next.tokens.slice(0, 1)];
    return attachStops(acrossBreak, conventions).at(-2)?.form !== ".";
  }
  return isOpening(last) || conventions.connectives.has(last?.form ?? "");
}

/** Splits a block before each line that the writer began on purpose. */
function splitBlock(block: Block, wrapped: ReadonlySet<Line>, conventions: Conventions): Line[][] {
  const prose = isProse(block);
  const recurring = [LIST_ITEM, CHAT_TURN].filter((item) => block.filter(({ text }) => item.test(text)).length > 1);
  const begun = new Set(recurring.filter((item) => item.test(block[0]?.text ?? "")));

  return splitBefore(block, (next, index) => {
    const line = block[index - 1] as Line;
    if (STANDS_ALONE.test(line.text) || STANDS_ALONE.test(next.text)) return true;
    const item = recurring.find((pattern) => pattern.test(next.text));
    if (item && begun.has(item)) return true;
    // A wrapped line may also start with _- dijo_, _19. yüzyıl_ or _dijo:_, so a list cannot begin on one.
    if (item && (!wrapped.has(line) || lastMark(line)?.form === ":")) {
      begun.add(item);
      return true;
    }
    const continues = startsInLowerCase(next);
    if (isDash(next.tokens[0]) && !continues && isTerminal(lastMark(line))) return true;
    if (wrapped.has(line)) return false;
    if (LIST_ITEM.test(next.text) && endsSentence(line)) return true;
    return !(prose && continues) && !isUnfinished(line, next, conventions);
  });
}

/** Groups tokens into paragraphs, which end at an empty line and at any line break that is no mere wrap. */
export function splitParagraphs(tokens: readonly SpacedToken[], conventions: Conventions): SpacedToken[][] {
  const blocks = splitBlocks(tokens);
  const wrapped = wrappedLines(blocks);
  return blocks
    .flatMap((block) => splitBlock(block, wrapped, conventions))
    .map((lines) => lines.flatMap((line) => line.tokens));
}
