/** HTML that is safe to show. Only `html` and prodrop's own constants make it; every plain string is escaped. */
export class Markup {
  constructor(readonly source: string) {}
}

type Content = Markup | string | number | false | null | undefined | readonly Content[];

/** Control characters, lone surrogates and non-characters have no place in HTML. */
const UNWRITABLE = /(?![\t\n\r\f])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join("");
  if (content === false || content === null || content === undefined) return "";
  return String(content)
    .replace(UNWRITABLE, "\uFFFD")
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template whose values stay text, in elements and in quoted attributes. */
export function html(template: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(String.raw({ raw: template }, ...values.map(sourceOf)));
}
