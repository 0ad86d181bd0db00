import type { Warning } from "../core/document.js";
import type { Language, Span } from "../core/syntax.js";
import { detectLanguage, foreignLanguage, isReadable, type OtherLanguage } from "../languages/detect.js";
import { LANGUAGES } from "../languages/registry.js";
import { masked } from "./prose/builder.js";
import { type Prose, paragraphsOf } from "./prose/prose.js";

const SHOWN_LENGTH = 40;

interface Passage extends Span {
  readonly other: OtherLanguage;
}

/** Prose in one language, and a warning for each passage that was left out of it. */
export interface Sifted {
  readonly language: Language;
  readonly prose: Prose;
  readonly warnings: readonly Warning[];
}

/** Leaves out the paragraphs that are plainly in another language than the `given` one, or than most of the prose. */
export function inOneLanguage(prose: Prose, given?: Language): Sifted {
  // Whoever names the language of a text that would be refused has overruled the detector.
  if (given && !isReadable(prose.text)) return { language: given, prose, warnings: [] };
  const language = given ?? detectLanguage(prose.text);
  const passages = foreignPassages(prose, language);
  const lengthIn = (code?: Language) =>
    passages.reduce((sum, { start, end, other }) => sum + (other.code === code ? end - start : 0), 0);
  const major = !given && LANGUAGES.find((code) => lengthIn(code) > (prose.text.length - lengthIn()) / 2);
  if (major) return inOneLanguage(prose, major);
  const masks = passages.map(({ start, end }) => ({ start, end, replacement: "\n" }));
  return { language, prose: masked(prose, masks), warnings: passages.map((passage) => warningOf(prose, passage)) };
}

function foreignPassages(prose: Prose, language: Language): Passage[] {
  const paragraphs = paragraphsOf(prose);
  const others = paragraphs.length > 1 ? paragraphs.map((span) => foreignLanguage(textOf(prose, span), language)) : [];
  // A text that is all in another language is being read as this one on purpose.
  if (others.every(Boolean)) return [];
  const passages: Passage[] = [];
  for (const [at, { start, end }] of paragraphs.entries()) {
    const other = others[at];
    if (!other) continue;
    const earlier = others[at - 1]?.name === other.name ? passages.pop() : undefined;
    passages.push({ start: earlier?.start ?? start, end, other });
  }
  return passages;
}

const textOf = ({ text }: Prose, { start, end }: Span) => text.slice(start, end);

function warningOf(prose: Prose, { other: { name, code }, ...span }: Passage): Warning {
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
