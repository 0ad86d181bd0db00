import type { Warning } from "../core/document.js";
import type { Language, Span } from "../core/syntax.js";
import { foreignLanguage, type OtherLanguage } from "../languages/detect.js";
import { masked } from "./prose/builder.js";
import { type Prose, paragraphsOf } from "./prose/prose.js";

const SHOWN_LENGTH = 40;

/** The prose without the paragraphs that are plainly not in `language`, and a warning for each run of them. */
export function withoutOtherLanguages(prose: Prose, language: Language): { prose: Prose; warnings: Warning[] } {
  const paragraphs = paragraphsOf(prose);
  const others = paragraphs.length > 1 ? paragraphs.map((span) => foreignLanguage(textOf(prose, span), language)) : [];
  // A text that is all in another language is being read as this one on purpose.
  if (others.every(Boolean)) return { prose, warnings: [] };
  const runs: (Span & { other: OtherLanguage })[] = [];
  for (const [at, { start, end }] of paragraphs.entries()) {
    const other = others[at];
    if (other) {
      const earlier = others[at - 1]?.name === other.name ? runs.pop() : undefined;
      runs.push({ start: earlier?.start ?? start, end, other });
    }
  }
  return {
    prose: masked(
      prose,
      runs.map(({ start, end }) => ({ start, end, replacement: "\n" })),
    ),
    warnings: runs.map((run) => warningOf(prose, run, run.other)),
  };
}

const textOf = ({ text }: Prose, { start, end }: Span) => text.slice(start, end);

function warningOf(prose: Prose, span: Span, { name, code }: OtherLanguage): Warning {
  const words = Array.from(
    textOf(prose, span)
      .slice(0, 4 * SHOWN_LENGTH)
      .replace(/\s+/g, " "),
  );
  const shown = words.slice(0, SHOWN_LENGTH).join("") + (words.length > SHOWN_LENGTH ? "…" : "");
  const remedy = code ? ` To resolve it instead, name its language: --lang ${code}.` : "";
  const message = `The passage “${shown}” looks like ${name}, and was left out.${remedy}`;
  return { code: "other-language", ...prose.map.toSource(span), message };
}
