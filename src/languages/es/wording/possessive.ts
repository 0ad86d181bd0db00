import { insertAfter, replaceWords, type Splice } from "../../../core/edits.js";
import type { Sentence, Word } from "../../../core/syntax.js";
import { child, children, parent, relation } from "../../../core/tree.js";
import { toGender } from "../../features.js";
import type { Site } from "../../wording.js";
import { article, join, lower, replaceWith } from "./seams.js";
import { HONORIFICS, IDIOMS } from "./words.js";

/** _Su libro_ → _el libro de Ana_; _es suyo_ → _es de Ana_. */
export function possessive({ pronoun: { sentence, head }, label }: Site): Splice[] | undefined {
  const { words } = sentence;
  const owner = join("de", label.text);
  const before = words[head.id - 2];
  if (!/^sus?$/.test(lower(head))) {
    // _Lo suyo_, _los suyos_ and _de suyo_ are idioms.
    const isPlain = (before?.lemma === "ser" || before?.upos === "NOUN") && words[head.id]?.upos !== "ADJ";
    return isPlain ? [replaceWords(head, head, owner)] : undefined;
  }
  const noun = parent(sentence, head);
  const gender = toGender(noun?.feats.Gender);
  if (noun?.upos !== "NOUN" || noun.id < head.id || !gender || isSetPhrase(sentence, head, noun)) return undefined;
  const last = lastAdjective(sentence, noun);
  if (!last || !acceptsOwner(sentence, head, noun, last)) return undefined;
  const determiner = article(gender, lower(head) === "sus" ? "plural" : "singular", lower(words[head.id]));
  return [replaceWith(sentence, head, head, determiner), insertAfter(last, owner)];
}

function isSetPhrase({ words }: Sentence, su: Word, noun: Word): boolean {
  const preposition = lower(words[su.id - 2]);
  const isIdiom = Object.hasOwn(IDIOMS, preposition) && IDIOMS[preposition]?.has(noun.lemma);
  const isFixed = [su, noun].some((word) => ["fixed", "compound", "vocative"].includes(relation(word)));
  return isIdiom || isFixed || HONORIFICS.has(lower(noun));
}

/** The owner follows the noun's adjectives: _el coche rojo de Ana_. Nothing, if they have complements. */
function lastAdjective(sentence: Sentence, noun: Word): Word | undefined {
  const { words } = sentence;
  let last = noun;
  for (const adjective of children(sentence, noun).filter((word) => relation(word) === "amod" && word.id > noun.id)) {
    if (words[last.id]?.form === ",") break;
    const hasComplement = children(sentence, adjective).some(({ id, upos }) => id > adjective.id && upos !== "PUNCT");
    if (hasComplement || adjective.id > last.id + 2) return undefined;
    last = adjective;
  }
  return last;
}

function acceptsOwner(sentence: Sentence, su: Word, noun: Word, last: Word): boolean {
  const { words } = sentence;
  const next = words[last.id];
  // _Su hermano Luis_; _su decisión de irse_; _su propia casa_; _sus veinte años_.
  if (next && (["PROPN", "NOUN", "ADJ", "NUM"].includes(next.upos) || /^(de|que|[«“"-])$/.test(lower(next))))
    return false;
  if (words.slice(su.id, last.id).some((word) => /^(propi|respectiv|mism)[oa]s?$/.test(lower(word)))) return false;
  if (noun.lemma === "año" || words.slice(su.id, noun.id).some(({ upos }) => upos === "PUNCT")) return false;
  return children(sentence, noun).every((word) => {
    if (relation(word) === "det") return word === su || word.id > su.id || /^tod[oa]s?$/.test(lower(word));
    // _Su padre y madre_ share the possessive.
    if (relation(word) === "conj") return word.upos !== "NOUN" || child(sentence, word, "det", "case") !== undefined;
    // In _el libro de Ana, que…_ the clause would describe Ana.
    return relation(word) !== "acl" || word.feats.VerbForm === "Inf";
  });
}
