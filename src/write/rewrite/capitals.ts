import type { Splice } from "../../core/edits.js";
import type { ParsedText, Sentence, Word } from "../../core/syntax.js";
import { capitalize, isCapitalized, lowerCase } from "../../languages/letters.js";
import { packFor } from "../../languages/registry.js";
import { isProperWord } from "./proper-words.js";

const isWord = ({ form }: Word) => /[\p{L}\d]/u.test(form);
/** Marks that open speech or end a list's number: _2._, _b)_. */
const OPENS_SPEECH = /^(?:[¿¡«“"‘':—–―(.!?…)-]|--|\.\.\.|\d[\d.]*[.)])$/;

/** Whether the word would have its capital anywhere. */
function keepsCapital({ words }: Sentence, word: Word, parsed: ParsedText): boolean {
  const { form, upos } = word;
  if (upos === "PROPN" || /^.+\p{Lu}/u.test(form)) return true;
  return packFor(parsed.language).wording.keepsCapital(word, isProperWord(parsed, word), words[word.id]);
}

/** Whether what stands in the word's place starts a sentence or a quotation, in a text that uses capitals. */
function opens(sentence: Sentence, word: Word, parsed: ParsedText): boolean {
  const { words } = sentence;
  if (/^\p{Ll}/u.test(word.form)) return false;
  if (!words.slice(0, word.id - 1).some(isWord)) return true;
  const followsMark = OPENS_SPEECH.test(words[word.id - 2]?.form ?? "");
  return followsMark && isCapitalized(word.form) && !keepsCapital(sentence, word, parsed);
}

/** Moves a sentence's capital to whatever now begins it: _No lo sabía_ → _El alcalde no lo sabía_. */
export function withCapitals<S extends Splice>(parsed: ParsedText, sentence: Sentence, splices: readonly S[]): S[] {
  const { text, language } = parsed;
  const written = sentence.words.map(({ form }) => form).join("");
  if (/\p{Lu}{4}/u.test(written) && !/\p{Ll}/u.test(written)) {
    return splices.map((splice) => ({ ...splice, replacement: splice.replacement.toLocaleUpperCase(language) }));
  }
  return splices.map((splice, at) => {
    const word = sentence.words.find(({ token }) => token.start === splice.start);
    // An insertion after a word, as in _dijo Ana._, may touch the next one.
    if (!word || splice.replacement.startsWith(" ") || !opens(sentence, word, parsed)) return splice;
    const isFirst = splices[at - 1]?.start !== splice.start;
    const replacement = isFirst ? capitalize(splice.replacement, language) : splice.replacement;
    const precedesWord = splice.start === splice.end && splices[at + 1]?.start !== splice.start;
    if (!precedesWord || !isCapitalized(word.form) || keepsCapital(sentence, word, parsed))
      return { ...splice, replacement };
    const [initial = ""] = /^\p{L}\p{M}*/u.exec(text.slice(word.token.start, word.token.end)) ?? [];
    // A decomposed _İ_ is _I_ and a dot, which _i_ has already.
    const lowered = lowerCase(initial.replace("I\u0307", "İ"), language);
    const rest = text.slice(word.token.start + initial.length, word.token.end);
    return { ...splice, end: word.token.end, replacement: replacement + lowered + rest };
  });
}
