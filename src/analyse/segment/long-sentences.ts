import { isDash, isTerminal } from "./shapes.js";
import type { SpacedToken } from "./tokenize.js";

/** Parsing is quadratic in a sentence's length, so a longer one is cut. */
export const MOST_SENTENCE_TOKENS = 200;

/** How good a place it is to cut between two tokens. */
function cutQuality(before: SpacedToken | undefined, after: SpacedToken | undefined): number {
  if (!before || !after || after.gap === "none") return 0;
  if (isTerminal(before)) return 5;
  if (before.form === ";" || before.form === ":") return 4;
  if (before.form === ",") return 3;
  return isDash(after) ? 2 : 1;
}

/** Cuts an overlong sentence at the best mark in the later half of each stretch. */
export function cutLongSentence(tokens: readonly SpacedToken[]): (readonly SpacedToken[])[] {
  const parts: (readonly SpacedToken[])[] = [];
  const quality = (at: number) => cutQuality(tokens[at - 1], tokens[at]);
  let start = 0;
  while (tokens.length - start > MOST_SENTENCE_TOKENS) {
    let cut = start + MOST_SENTENCE_TOKENS;
    for (let at = cut - 1; at >= start + MOST_SENTENCE_TOKENS / 2; at--) {
      if (quality(at) > quality(cut)) cut = at;
    }
    parts.push(tokens.slice(start, cut));
    start = cut;
  }
  return [...parts, tokens.slice(start)];
}
