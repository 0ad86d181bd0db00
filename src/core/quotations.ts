import type { Sentence, Word } from "./syntax.js";

const OPENING = /^[«“„]$/;
const CLOSING = /^[»”]$/;
const DASH = /^([—–―-]|--)$/;

/**
 * Numbers the stretches of direct speech from 1, and gives each word's, with 0 for narration. Speech is what stands
 * in quotation marks, or follows a paragraph's opening dash outside the narrator's asides: _—Ven —dijo Ana—, corre._
 */
export function quotationNumbers(sentences: readonly Sentence[]): (sentence: Sentence, word: Word) => number {
  let [count, current, paragraph, dashed] = [0, 0, -1, false];
  const numbers = sentences.map((sentence) =>
    sentence.words.map(({ form, start, end }, index, words) => {
      if (sentence.paragraph !== paragraph) [current, paragraph, dashed] = [0, sentence.paragraph, DASH.test(form)];
      if (form.length > 2) return current;
      const opensTurn = index === 0 && DASH.test(form) && !dashed;
      const isSpaced = words[index - 1]?.end !== start || words[index + 1]?.start !== end;
      if (opensTurn) [current, dashed] = [++count, true];
      else if (dashed && DASH.test(form) && isSpaced) current = current && index > 0 ? 0 : ++count;
      else if (!dashed && (OPENING.test(form) || CLOSING.test(form) || form === '"')) {
        // By spacing and not by shape, so that straight and curly marks read alike.
        const opens = index === 0 || words[index - 1]?.end !== start || /^[(:¿¡]$/.test(words[index - 1]?.form ?? "");
        current = opens && words[index + 1]?.start === end ? ++count : 0;
      }
      return current;
    }),
  );
  return (sentence, word) => numbers[sentence.index]?.[word.id - 1] ?? 0;
}
