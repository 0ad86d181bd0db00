import { withoutDiacritics } from "../../src/languages/letters.js";
import type { AnnotatedSentence, AnnotatedWord } from "./annotated.js";

const CLITIC = /^(se|me|te|nos|l[aeo]s?)$/i;
const SYLLABLE_NUCLEUS = /[iuü]?[aeo][iu]?|ui|iu|[iu]/g;
const ACUTE = "\u0301";

/**
 * Moves a clause-opening clitic behind its finite verb, as older fiction does (_le dijo_ → _díjole_) and the news
 * corpus never does. Undefined where the sentence has no such clitic.
 */
export function withEnclisis(sentence: AnnotatedSentence): AnnotatedSentence | undefined {
  const { words } = sentence;
  const clitic = words.find((word, index) => {
    const [before, verb] = [words[index - 1], words[index + 1]];
    const opens = !before || ["PUNCT", "CCONJ", "PROPN", "NOUN"].includes(before.upos);
    return opens && word.upos === "PRON" && CLITIC.test(word.form) && word.head === verb?.id && isIndicative(verb);
  });
  const verb = clitic && words[clitic.id];
  if (!clitic || !verb) return undefined;

  const cased = (form: string) => (clitic.id === 1 ? form.charAt(0).toUpperCase() + form.slice(1) : form);
  const token = { start: clitic.start, end: verb.end, form: cased(stressed(verb.form)) + clitic.form.toLowerCase() };
  const moved = (id: number) => (id === clitic.id ? verb.id : id === verb.id ? clitic.id : id);
  const renumbered = words.map((word) => ({
    ...word,
    id: moved(word.id),
    head: moved(word.head),
    ...(word === verb && { token, form: cased(verb.form) }),
    ...(word === clitic && { token, form: clitic.form.toLowerCase() }),
  }));
  return { ...sentence, words: renumbered.sort((a, b) => a.id - b.id) };
}

function isIndicative(verb: AnnotatedWord): boolean {
  return verb.feats.Mood === "Ind" && verb.token.form === verb.form;
}

function stressed(verb: string): string {
  const nucleus = [...verb.matchAll(SYLLABLE_NUCLEUS)].at(-2);
  if (verb !== withoutDiacritics(verb) || !nucleus) return verb;
  const strongVowel = nucleus[0].search(/[aeo]/);
  const after = nucleus.index + (strongVowel < 0 ? nucleus[0].length : strongVowel + 1);
  return (verb.slice(0, after) + ACUTE + verb.slice(after)).normalize();
}
