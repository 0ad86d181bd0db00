import type { Token } from "../../core/syntax.js";

const shape = (pattern: RegExp) => (token: Token | undefined) => token !== undefined && pattern.test(token.form);

export const isWord = shape(/^[@#]?[\p{L}\p{N}]/u);
export const isLowerCase = shape(/^\p{Ll}/u);
export const isCapitalised = shape(/^\p{Lu}/u);
export const isAllCapitals = shape(/^\p{Lu}[^\p{Ll}]*$/u);
export const isNumber = shape(/^\d/);
/** A stop, an ellipsis, or question or exclamation marks. */
export const isTerminal = shape(/^[.…!?]+$/);
export const isPause = shape(/^[,;:]$/);
export const isDash = shape(/^(?:-{1,2}|[‒–—―−])$/);
/** Marks that open and close alike. Curly quotes are among them, as editors often curl them the wrong way. */
export const isQuote = shape(/^(?:["“”„'‘’´]|[*_`]{1,3})$/);
export const isOpening = shape(/^(?:[([{«‹¿¡]|<\w+>)$/);
export const isClosing = shape(/^(?:[)\]}»›]|<\/\w+>)$/);
export const isEmoji = shape(/^(?:\p{Extended_Pictographic}|\p{Regional_Indicator}|[:;]-?[()DP])/u);
