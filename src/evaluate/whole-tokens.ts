import { wordsByToken } from "../analyse/model/slots.js";
import type { Sentence, Word } from "../core/syntax.js";

/**
 * One word a written token, as prodrop reads Turkish: _küçük_ + _sün_ becomes _küçüksün_. It keeps the first part's
 * lemma and tag, the arc that leaves the token, and the features of all parts, a later one's winning.
 */
export function joinMultiwordTokens(sentence: Sentence): Sentence {
  const tokens = wordsByToken(sentence.words);
  if (tokens.length === sentence.words.length) return sentence;
  const joinedIds = tokens.flatMap((parts, index) => parts.map(() => index + 1));
  const depth = (word: Word | undefined): number => (word ? 1 + depth(sentence.words[word.head - 1]) : 0);
  const words = tokens.map((parts, index): Word => {
    const [first] = parts;
    const { start, end, form } = first.token;
    const highest = parts.reduce((best, part) => (depth(part) < depth(best) ? part : best));
    const arc = { head: joinedIds[highest.head - 1] ?? 0, deprel: highest.deprel };
    return {
      ...first,
      id: index + 1,
      start,
      end,
      form,
      ...arc,
      feats: Object.assign({}, ...parts.map((p) => p.feats)),
    };
  });
  return { ...sentence, words };
}
