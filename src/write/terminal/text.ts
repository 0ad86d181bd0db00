/** Control characters, which a terminal would obey, and the marks that reorder or break its lines. */
const UNPRINTABLE = /[\p{Cc}\u061C\u200E\u200F\u2028-\u202E\u2066-\u2069]/gu;

/** Text that is safe to show on one line of a terminal. */
export function oneLine(text: string): string {
  return text.replaceAll("\uFEFF", "").replace(/\s+/g, " ").replace(UNPRINTABLE, "\uFFFD");
}

/** Text that is safe to show on a terminal, with its line breaks and tabs kept. */
export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(UNPRINTABLE, (found) => ("\n\t".includes(found) ? found : "\uFFFD"));
}
