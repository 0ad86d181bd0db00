// A set of questions in SQuAD's format, as articles to index.
import { readFile } from "node:fs/promises";
import { withoutSuffix } from "../../src/core/suffix.js";
import type { Language } from "../../src/core/syntax.js";
import { detectLanguage } from "../../src/languages/detect.js";
import { foldCase, isCapitalized, withoutDiacritics } from "../../src/languages/letters.js";

export interface Question {
  readonly text: string;
  /** Where its answer starts in the article. */
  readonly answer: number;
}

export interface Article {
  readonly title: string;
  readonly text: string;
  readonly questions: readonly Question[];
}

interface Paragraph {
  readonly context: string;
  readonly qas: readonly { question: string; answers: readonly { answer_start: number | string; text: string }[] }[];
}

/** Spanish XQuAD keeps the English titles, which would understate what a title can do. These are model-translated. */
const SPANISH_TITLES: Record<string, string> = JSON.parse(
  await readFile(new URL("./spanish-titles.json", import.meta.url), "utf8"),
);

export async function readArticles(file: string): Promise<{ language: Language; articles: Article[] }> {
  const { data }: { data: { title: string; paragraphs: Paragraph[] }[] } = JSON.parse(await readFile(file, "utf8"));
  const articles = data.map(({ title, paragraphs }) => {
    let text = "";
    const questions = paragraphs.flatMap(({ context, qas }) => {
      const offset = text.length;
      text += `${context}\n\n`;
      return qas.flatMap(({ question, answers }) =>
        answers.slice(0, 1).map(({ answer_start, text: words }) => ({
          text: question,
          // SQuAD counts code points, and an answer may start with a space.
          answer: offset + [...context].slice(0, Number(answer_start)).join("").length + words.search(/\S/),
        })),
      );
    });
    return { title, text, questions };
  });
  const language = detectLanguage(articles.map(({ text }) => text).join(""));
  const titled = (title: string) => ((language === "es" && SPANISH_TITLES[title]) || title).replaceAll("_", " ");
  return { language, articles: articles.map((article) => ({ ...article, title: titled(article.title) })) };
}

/** As many letters make two words one, whatever their endings. */
const STEM_LETTERS = 5;

const wordsOf = (text: string) => (text.match(/[\p{L}\p{M}'’]+/gu) ?? []).map(withoutSuffix);
const stemOf = (word: string) => withoutDiacritics(foldCase(word)).slice(0, STEM_LETTERS);

/**
 * Tells whether a passage lacks a question's subject, by spelling alone. The subject is the question's first run of
 * words that are the title's, or that the article writes with a capital in mid-sentence and never without.
 */
export function lacksSubject({ title, text }: Article): (question: Question, passage: string) => boolean {
  const common = new Set(
    wordsOf(text)
      .filter((word) => !isCapitalized(word))
      .map(stemOf),
  );
  const inside = Array.from(text.matchAll(/(?<=[\p{L}\d,] )\p{Lu}[\p{L}\p{M}'’]+/gu), ([word]) => withoutSuffix(word));
  const names = new Set([
    ...inside.map(stemOf).filter((stem) => !common.has(stem)),
    ...wordsOf(title)
      .filter((word) => word.length > 3 || isCapitalized(word))
      .map(stemOf),
  ]);
  return (question, passage) => {
    const stems = wordsOf(question.text).map(stemOf);
    const first = stems.findIndex((stem) => names.has(stem));
    if (first < 0) return false;
    const after = stems.findIndex((stem, at) => at > first && !names.has(stem));
    const own = new Set(wordsOf(passage).map(stemOf));
    return !stems.slice(first, after < 0 ? undefined : after).some((stem) => own.has(stem));
  };
}
