import type { Sentence, Word } from "../../../core/syntax.js";
import { child, children, predicateOf, relation } from "../../../core/tree.js";
import { CLITICS } from "../words.js";
import { lower } from "./seams.js";
import { PREVERBAL, SEMI_AUXILIARIES } from "./words.js";

/** The first of the clitics and adverbs that lean on a verb: _ya_ in _ya no se lo dijo_. */
export function groupStart({ words }: Sentence, verb: Word): Word {
  let first = verb;
  for (let word = words[first.id - 2]; word && word.token.start !== words[word.id - 2]?.token.start; ) {
    const leans = CLITICS.has(lower(word)) || (PREVERBAL.has(lower(word)) && word.upos !== "ADJ");
    // _Ni siquiera_, _tan sólo_.
    // _Ana ni come ni duerme_.
    const opensPair = lower(word) === "ni" && words.slice(verb.id).some((later) => lower(later) === "ni");
    if (!leans && !opensPair && !(/^(ni|tan)$/.test(lower(word)) && /^(siquiera|s[oó]lo)$/.test(lower(first)))) break;
    first = word;
    word = words[first.id - 2];
  }
  return first;
}

/** The last verb of the group that starts at `verb`: _dar_ in _ha querido dar_, _iba a dar_. */
export function groupEnd(sentence: Sentence, verb: Word): Word {
  const { words } = sentence;
  let last = verb;
  while (last.upos === "AUX" || SEMI_AUXILIARIES.has(last.lemma)) {
    let at = last.id;
    while (words[at]?.token === last.token) at++;
    const isLinked = /^(a|de|que)$/.test(lower(words[at]));
    const next = words[isLinked ? at + 1 : at];
    const form = next?.feats.VerbForm;
    const continues =
      form === "Inf" || (!isLinked && (form === "Ger" || (form === "Part" && /^(haber|ser)$/.test(last.lemma))));
    if (!next || !continues) break;
    last = next;
  }
  return last;
}

/** The last word of a verb's set phrase, which nothing may split: _dio cuenta_, _hizo caso_, _puso en marcha_. */
export function phraseEnd(sentence: Sentence, verb: Word): Word | undefined {
  const parts = children(sentence, predicateOf(sentence, verb)).filter(
    (word) =>
      word.id > verb.id &&
      (["compound", "fixed"].includes(relation(word)) ||
        (relation(word) === "obj" && word.upos === "NOUN" && word.id === verb.id + 1)),
  );
  const last = parts.at(-1);
  if (!last) return verb;
  return last.id - verb.id <= 3 && !child(sentence, last, "nmod", "amod", "acl", "conj", "appos") ? last : undefined;
}
