import { checkDocumentLength } from "../../core/limits.js";
import type { Language, Token, TokenizedSentence } from "../../core/syntax.js";
import { visibleText } from "../../core/visible.js";
import { packFor } from "../../languages/registry.js";
import { cutLongSentence } from "./long-sentences.js";
import { splitParagraphs } from "./paragraphs.js";
import { splitSentences } from "./sentences.js";
import { attachStops } from "./stops.js";
import { tokenize } from "./tokenize.js";

/**
 * Splits a text into sentences of written words and marks, in time linear in its length.
 * Every visible character but inline Markdown lands in exactly one token, and no sentence is empty.
 */
export function segment(text: string, language: Language): TokenizedSentence[] {
  checkDocumentLength(text.length);
  const { conventions } = packFor(language);
  const visible = visibleText(text);
  const inOriginal = ({ start, end, form }: Token): Token => ({
    start: visible.originalOffset(start),
    end: visible.originalOffset(end - 1) + 1,
    form,
  });

  return splitParagraphs(tokenize(visible.text, conventions), conventions).flatMap((spaced, paragraph) =>
    splitSentences(attachStops(spaced, conventions), conventions)
      .flatMap(cutLongSentence)
      .map((sentence) => {
        const tokens = sentence.map(inOriginal);
        return { start: tokens[0]?.start ?? 0, end: tokens.at(-1)?.end ?? 0, tokens, paragraph };
      }),
  );
}
