import type { Language } from "../../core/syntax.js";
import { firstNameGender } from "../../languages/features.js";
import { capitalize, lowerCase } from "../../languages/letters.js";
import type { PieceVocabulary } from "./pieces.js";
import type { SlottedToken } from "./slots.js";

/** The words that the model can tell apart inside one token. */
const ATTACHED_WORDS = ["el", "se", "me", "te", "nos", "os", "lo", "la", "le", "los", "las", "les"];

/** A place for a word: the pieces of its token, and which of the token's words it is. */
export interface Slot {
  readonly firstPiece: number;
  readonly lastPiece: number;
  /** 0 for the token's first word. */
  readonly kind: number;
}

export interface SentenceInput {
  readonly pieces: readonly number[];
  /** For a token's first piece, its place, shape and first-name gender, which the pieces do not show; else 0. */
  readonly hints: readonly number[];
  readonly slots: readonly Slot[];
}

/** What the encoder reads of one sentence, in training and in use. */
export function sentenceInput(
  tokens: readonly SlottedToken[],
  opensParagraph: boolean,
  language: Language,
  vocabulary: PieceVocabulary,
): SentenceInput {
  const pieces: number[] = [];
  const hints: number[] = [];
  const slots: Slot[] = [];
  const shouted = isShouted(tokens);
  tokens.forEach(({ token, attached }, index) => {
    const form = plainMarks(shouted ? calmed(token.form, index === 0, language) : token.form);
    const spaced = tokens[index - 1]?.token.end !== token.start;
    const encoded = familiarPieces(spaced ? `▁${form}` : form, vocabulary);
    const firstPiece = pieces.length;
    const lastPiece = firstPiece + encoded.length - 1;
    const place = index > 0 ? "inside" : opensParagraph ? "paragraph" : "sentence";
    pieces.push(...encoded);
    hints.push(tokenHint(form, place));
    while (hints.length < pieces.length) hints.push(0);
    slots.push({ firstPiece, lastPiece, kind: 0 });
    for (const word of attached) slots.push({ firstPiece, lastPiece, kind: 2 + ATTACHED_WORDS.indexOf(word) });
  });
  return { pieces, hints, slots };
}

/** A footnote's number (_dedi12_) or an old circumflex (_nihâyet_) would break a known word into rare pieces. */
function familiarPieces(form: string, vocabulary: PieceVocabulary): readonly number[] {
  const written = vocabulary.encode(form);
  if (!/[\dâîûÂÎÛ]/.test(form)) return written;
  const bare = form
    .replace(/(?<=\p{Ll}{4})\d{1,3}$/u, "")
    .normalize("NFD")
    .replaceAll("\u0302", "")
    .normalize();
  const plain = vocabulary.encode(bare);
  return plain.length < written.length ? plain : written;
}

/** Capitals throughout would be cut into rare pieces; an acronym or two are not that. */
function isShouted(tokens: readonly SlottedToken[]): boolean {
  return !tokens.some(({ token }) => /\p{Ll}/u.test(token.form));
}

function calmed(form: string, first: boolean, language: Language): string {
  const lower = lowerCase(form, language);
  const capitalized = capitalize(lower, language);
  const isName = firstNameGender(capitalized) !== null || /.['’]./.test(form);
  return first || isName ? capitalized : lower;
}

/** The corpora have no emoji or bullets, and the model would take them for names. A quote can stand anywhere. */
const DECORATION = /^[\p{Extended_Pictographic}\p{Regional_Indicator}\u2190-\u21ff\u25a0-\u27bf•]/u;

function plainMarks(form: string): string {
  if (DECORATION.test(form)) return '"';
  return form
    .replace(/[“”„«»]/g, '"')
    .replace(/[‘’`´ʼ]/g, "'")
    .replace(/[—–―−]|--+/g, "-")
    .normalize("NFKC");
}

function tokenHint(form: string, place: string): number {
  const shape = /^\p{Lu}+$/u.test(form) ? "X" : /^\p{Lu}/u.test(form) ? "Xx" : /\d/.test(form) ? "9" : "x";
  const kind = ["inside", "sentence", "paragraph"].indexOf(place) * 4 + ["X", "Xx", "9", "x"].indexOf(shape);
  return 1 + kind * 3 + [null, "feminine", "masculine"].indexOf(firstNameGender(form));
}
