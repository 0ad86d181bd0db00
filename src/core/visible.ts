/** Soft hyphens, zero-width characters, byte-order and direction marks; not the joiner or tags inside an emoji. */
const FORMAT_CHARACTER = String.raw`(?!\u200D\p{Extended_Pictographic}|[\u{E0020}-\u{E007F}])\p{Cf}`;
/** Left in text that was copied from a terminal or a log. */
const COLOUR_CODE = String.raw`\x1B\[[\d;]{0,20}m`;
const INVISIBLE = new RegExp(`${FORMAT_CHARACTER}|${COLOUR_CODE}`, "gu");

const LINK = /(!?\[)([^[\]]{1,400})(\]\([^()\s]{1,2000}\))/g;
const EMPHASIS = /(?<![\p{L}\p{N}*_~])(\*{1,3}|_{1,3}|~~)(?!\s)([^*_~]{0,400}[^\s*_~])(\1)(?![\p{L}\p{N}*_~])/gu;

/** Markdown's marks inside a sentence, which a reader does not see either, become zero-width spaces. */
function hideMarkdown(text: string): string {
  const hide = (_: string, before: string, words: string, after: string) =>
    "\u200B".repeat(before.length) + words + "\u200B".repeat(after.length);
  return text.replace(LINK, hide).replace(EMPHASIS, hide);
}

export interface VisibleText {
  readonly text: string;
  /** Where the character at `offset` stands in the original. Offsets must be asked for in rising order. */
  originalOffset(offset: number): number;
}

/** Takes the invisible characters out, so that no rule has to allow for them. */
export function visibleText(original: string): VisibleText {
  const removedAt: number[] = [];
  const text = hideMarkdown(original).replace(INVISIBLE, (found, offset: number) => {
    const at = offset - removedAt.length;
    for (let unit = 0; unit < found.length; unit++) removedAt.push(at);
    return "";
  });
  let removed = 0;
  return {
    text,
    originalOffset(offset) {
      while ((removedAt[removed] ?? Infinity) <= offset) removed++;
      return offset + removed;
    },
  };
}
