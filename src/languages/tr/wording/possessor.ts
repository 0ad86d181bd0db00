import { insertBefore, type Splice } from "../../../core/edits.js";
import type { Word } from "../../../core/syntax.js";
import { children, dominates, relation } from "../../../core/tree.js";
import type { Site } from "../../wording.js";
import { canInflect, inflect } from "../inflect.js";
import { isPersonNoun, lower } from "./base-form.js";
import { FROZEN_POSSESSED, OPENERS, OPENING_POSSESSED, TIMES } from "./words.js";

const isBareNoun = ({ upos, feats }: Word) =>
  upos === "NOUN" && (feats.Case ?? "Nom") === "Nom" && !feats["Person[psor]"] && feats.Number !== "Plur";

/** _Annesi geldi_ → _Ayşe'nin annesi geldi_; _küçük bir evi var_ → _Ayşe'nin küçük bir evi var_. */
export function possessor({ pronoun: { sentence, head }, label }: Site): Splice[] | undefined {
  const opener = sentence.words[head.id - 2];
  const marking = OPENING_POSSESSED.get(lower(head));
  const opensClause = !opener || /^[,;:"“—]$/.test(opener.form) || (OPENERS.has(lower(opener)) && head.id === 2);
  if (marking && opensClause && label.kind !== "pronoun" && (marking === "Nom" || canInflect(label)))
    return [insertBefore(head, inflect(label, marking))];
  if (!canInflect(label) || FROZEN_POSSESSED.has(lower(head)) || head.upos !== "NOUN") return undefined;
  const modifiers = children(sentence, head).filter(({ id }) => id < head.id);
  // Before a relative clause the name would be read as its subject. A compound stays whole: _Ali'nin kız kardeşi_.
  const isInTheWay = (word: Word) =>
    relation(word) === "acl" ||
    (relation(word) === "nmod" && !(isBareNoun(word) && word.id === head.id - 1)) ||
    word.upos === "VERB" ||
    word.feats.Case === "Gen" ||
    word.lemma === "kendi";
  const own = modifiers.filter((word) => ["amod", "det", "nummod", "compound", "nmod", "acl"].includes(relation(word)));
  if (own.some(isInTheWay) || modifiers.some(({ feats }) => feats.Case === "Gen")) return undefined;
  const first = sentence.words.find(
    (word) => word === head || (word.upos !== "PUNCT" && own.some((top) => dominates(sentence, top, word))),
  ) as Word;
  const before = sentence.words[first.id - 2];
  const isCut =
    before &&
    (before.feats.Case === "Gen" ||
      ["ADJ", "DET", "NUM"].includes(before.upos) ||
      // _Okul arkadaşı_ is a compound and _sararmış babası_ one phrase, whatever the tree says.
      (isBareNoun(before) && !isPersonNoun(before) && !TIMES.has(lower(before))) ||
      /^(kendi|\p{L}+m[ıiuü]ş|\p{L}+[dt][ae]ki)$/u.test(lower(before)));
  if (isCut || sentence.words.slice(first.id, head.id).some(({ upos }) => upos === "VERB" || upos === "PUNCT"))
    return undefined;
  return [insertBefore(first, inflect(label, "Gen"))];
}
