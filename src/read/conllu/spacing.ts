import type { Span } from "../../core/syntax.js";

const ESCAPES: Readonly<Record<string, string>> = { s: " ", t: "\t", r: "\r", n: "\n", p: "|", "\\": "\\" };

/** Reads the value of `SpacesAfter` or `SpacesBefore`. */
export function unescapeSpaces(value: string): string {
  return value.replace(/\\(u[\dA-Fa-f]{4}|.)/g, (whole, code: string) =>
    code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? whole),
  );
}

export function escapeSpaces(spaces: string): string {
  return spaces.replace(/[\s\S]/g, (unit) => {
    const code = Object.keys(ESCAPES).find((key) => ESCAPES[key] === unit);
    return `\\${code ?? `u${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`}`;
  });
}

/** The white space after each form but the last in a `# text` line; undefined if the line does not spell the forms. */
export function gapsInText(text: string, forms: readonly string[]): string[] | undefined {
  const gaps: string[] = [];
  let at = 0;
  for (const form of forms) {
    if (!text.startsWith(form, at)) return undefined;
    const end = at + form.length;
    for (at = end; /\s/.test(text.charAt(at)); ) at++;
    gaps.push(text.slice(end, at));
  }
  return at === text.length ? gaps.slice(0, -1) : undefined;
}

/**
 * Shares a multiword token's letters among its words. Clitics keep their spelling while the host may change
 * (_vámonos_ is _vamos nos_), so the words are measured off from the right.
 */
export function ownLetters(written: string, forms: readonly string[]): Span[] {
  const bounds = [...written.matchAll(/\P{M}/gu)].map((letter) => letter.index);
  if (bounds.length < forms.length) return forms.map(() => ({ start: 0, end: written.length }));
  const spans: Span[] = [];
  let letters = bounds.length;
  for (let index = forms.length - 1; index >= 0; index--) {
    const form = forms[index] as string;
    // The article of _del_ and _al_ has lost its vowel.
    const length = form.toLowerCase() === "el" ? 1 : Math.max(1, form.match(/\P{M}/gu)?.length ?? 0);
    const first = index === 0 ? 0 : Math.max(index, letters - length);
    spans.unshift({ start: index === 0 ? 0 : (bounds[first] as number), end: bounds[letters] ?? written.length });
    letters = first;
  }
  return spans;
}
