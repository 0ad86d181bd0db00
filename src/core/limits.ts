import { ProdropError } from "./errors.js";

/** The largest input that prodrop takes. Each is far above real use, and time is linear below it. */
export const LIMITS = {
  /** UTF-16 units in one document. A novel of 240,000 words has 1.4 million. The limit keeps within Node's heap. */
  documentLength: 5_000_000,
  /** Words in one sentence of parsed input. Raw text is cut into shorter sentences instead. */
  sentenceWords: 1_000,
  /** Levels of one dependency or phrase tree. */
  treeDepth: 200,
  /** Levels of elements in HTML or Word, and in Markdown, whose parser is quadratic in them. */
  markupDepth: 2_000,
  markdownDepth: 100,
  /** Brackets, asterisks and the like in one paragraph of Markdown. Its parser is quadratic in these too. */
  paragraphMarks: 5_000,
  /** Bytes that the command reads at once: one file, or one line of JSON Lines. */
  inputBytes: 100_000_000,
  /** Of known facts: entities, aliases of one, links, and UTF-16 units in a name or a title that is read. */
  knownEntities: 2_000,
  aliases: 100,
  knownLinks: 100_000,
  nameLength: 200,
} as const;

const count = (value: number) => value.toLocaleString("en-US");

function refuse(problem: string, where: string | undefined): never {
  throw new ProdropError("limit-exceeded", where ? `${where}: ${problem}` : problem);
}

/** `where`, here and below, names the place for the message: `news.conllu:12`. */
export function checkDocumentLength(length: number, where?: string): void {
  if (length <= LIMITS.documentLength) return;
  refuse(`The document has more than ${count(LIMITS.documentLength)} characters. Split it into several.`, where);
}

export function checkSentenceWords(words: number, where?: string): void {
  if (words <= LIMITS.sentenceWords) return;
  refuse(`The sentence has more than ${count(LIMITS.sentenceWords)} words. Split it, or give it as raw text.`, where);
}

export function checkTreeDepth(depth: number, where?: string): void {
  if (depth <= LIMITS.treeDepth) return;
  refuse(`The tree is more than ${count(LIMITS.treeDepth)} levels deep. Check it, or split the sentence.`, where);
}

export function checkMarkupDepth(depth: number, most: number = LIMITS.markupDepth): void {
  if (depth > most) refuse(`The markup is more than ${count(most)} levels deep. Close its elements.`, undefined);
}

export function checkParagraphMarks(marks: number): void {
  if (marks <= LIMITS.paragraphMarks) return;
  refuse(`A paragraph has more than ${count(LIMITS.paragraphMarks)} marks of Markdown. Split it.`, undefined);
}

export function checkInputBytes(bytes: number, where?: string): void {
  if (bytes <= LIMITS.inputBytes) return;
  refuse(`More than ${count(LIMITS.inputBytes)} bytes in one piece. Split it, or give a JSON Lines corpus.`, where);
}
