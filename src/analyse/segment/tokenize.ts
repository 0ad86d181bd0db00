import type { Token } from "../../core/syntax.js";
import { type Conventions, lookupKey } from "../../languages/conventions.js";

/** What stands before a token: nothing, spaces, one line break, or an empty line. */
export type Gap = "none" | "space" | "line" | "blank";

export interface SpacedToken extends Token {
  readonly gap: Gap;
}

/** Text between spaces, 200 characters at a time. The bound cuts overlong tokens and keeps every pattern linear. */
const RUN = /(?:[^\s\p{Cc}]\p{M}{0,4}){1,200}/gu;
const LINE_BREAK = /\r\n?|[\n\v\u0085\u2028]/g;
const PLAIN_WORD = /^\p{L}+$/u;

const LETTER = String.raw`\p{L}\p{M}*`;
const CAPITAL = String.raw`\p{Lu}\p{M}*`;
const WORD_PART = String.raw`[\p{L}\p{N}][\p{L}\p{N}\p{M}]*`;
const APOSTROPHE = "['’‘´`]";
const SUFFIX = `(?:${APOSTROPHE}(?:${LETTER})+)?`;
const WORD_END = String.raw`(?![\p{L}\p{N}\p{M}])`;
const PICTURE = String.raw`\p{Extended_Pictographic}[\p{M}\p{Emoji_Modifier}\u{E0020}-\u{E007F}]*`;

const TOKEN = new RegExp(
  [
    String.raw`(?:https?://|HTTPS?://|www\.|WWW\.)[^<>"“”«»()\[\]]*[\p{L}\p{N}\p{M}/]`,
    String.raw`[a-zA-Z\d][\w.+-]{0,63}@[\w-]+(?:\.[\w-]+)+${SUFFIX}`,
    String.raw`(?:[a-zA-Z\d-]{1,63}\.){1,4}(?:com|org|net|edu|gov|tr|mx)${WORD_END}${SUFFIX}`,
    // EE.UU., a.m., A.Ş.'nin, S.A
    String.raw`(?:(?:${CAPITAL}){2}\.){2}${SUFFIX}`,
    String.raw`(?:${LETTER}\.){2,}(?:${CAPITAL}${WORD_END})?${SUFFIX}`,
    String.raw`${CAPITAL}\.${CAPITAL}${WORD_END}${SUFFIX}`,
    // 1.º, M.ª, Jr.'ın, 2.'si
    String.raw`${WORD_PART}\.(?:[ºª°]|${APOSTROPHE}(?:\p{Ll}\p{M}*){1,6}${WORD_END})`,
    // Ayşe'nin, e-posta, I+D, 1.012,72, 15:00, @ana_b
    String.raw`(?:(?<![\p{L}\p{N}\p{M}])[@#])?${WORD_PART}(?:(?:[-‐‑_&+]|${APOSTROPHE}|(?<=\d)[.,:/](?=\d))${WORD_PART})*`,
    String.raw`${PICTURE}(?:\u200D${PICTURE})*|\p{Regional_Indicator}{2}`,
    // The letters of <i> and </b> must not pass for words.
    "</?(?:[abipu]|em|strong|br|span|div)/?>",
    String.raw`^[:;]-?(?:\)+|\(+|[DP])$`,
    String.raw`[.…]+|(?<mark>[-!?*_#=~\x60])\k<mark>*`,
    String.raw`.\p{M}*`,
  ].join("|"),
  "gsu",
);

function gapOf(space: string): Gap {
  if (space === "") return "none";
  if (space === " ") return "space";
  const breaks = space.match(LINE_BREAK)?.length ?? 0;
  if (breaks > 1 || space.includes("\u2029")) return "blank";
  return breaks === 1 ? "line" : "space";
}

/** Words and marks by their shape alone. Whether a stop belongs to the word before it is settled later. */
export function tokenize(text: string, conventions: Conventions): SpacedToken[] {
  const tokens: SpacedToken[] = [];
  let end = 0;
  const add = (written: string, start: number) => {
    const gap = end === 0 ? "blank" : gapOf(text.slice(end, start));
    end = start + written.length;
    tokens.push({ start, end, form: written.normalize("NFC"), gap });
  };
  for (const run of text.matchAll(RUN)) {
    if (PLAIN_WORD.test(run[0])) add(run[0], run.index);
    else {
      // matchAll would copy this large pattern for every run.
      TOKEN.lastIndex = 0;
      for (let token = TOKEN.exec(run[0]); token; token = TOKEN.exec(run[0])) {
        let start = run.index + token.index;
        for (const part of splitAtTypedDash(token[0], conventions)) {
          add(part, start);
          start += part.length;
        }
      }
      if (conventions.suffixAfterQuote) joinQuotedSuffix(tokens, conventions);
    }
  }
  return tokens;
}

/** _-Hola-dijo Ana_: this hyphen is a dialogue dash. */
function splitAtTypedDash(written: string, conventions: Conventions): string[] {
  const at = written.indexOf("-", 1);
  const rest = written.slice(at + 1);
  const isDash = at > 0 && rest.length > 3 && conventions.reporting.test(rest.normalize("NFC"));
  return isDash && /^\p{Ll}/u.test(rest) ? [written.slice(0, at), "-", rest] : [written];
}

export function joined(first: SpacedToken, second: SpacedToken): SpacedToken {
  return { start: first.start, end: second.end, form: first.form + second.form, gap: first.gap };
}

/** _"Çalıkuşu"nu_: the case ending must stay on its word. It is looked for in the run that was read last. */
function joinQuotedSuffix(tokens: SpacedToken[], conventions: Conventions): void {
  const at = /^\p{L}/u.test(tokens.at(-1)?.form ?? "") ? tokens.length - 3 : tokens.length - 4;
  const [word, quote, suffix] = [tokens[at], tokens[at + 1], tokens[at + 2]];
  if (!word || quote?.gap !== "none" || suffix?.gap !== "none" || !/^["”]$/.test(quote.form)) return;
  if (!/^[\p{L}\p{N}]+$/u.test(word.form) || !/^\p{Ll}{1,8}$/u.test(suffix.form)) return;
  if (!conventions.reporting.test(lookupKey(suffix.form))) tokens.splice(at, 3, joined(joined(word, quote), suffix));
}
