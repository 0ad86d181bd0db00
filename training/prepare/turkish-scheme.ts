import { wordsByToken } from "../../src/analyse/model/slots.js";
import type { Sentence, Word } from "../../src/core/syntax.js";
import { parent, relation } from "../../src/core/tree.js";

const KEPT_SUBTYPES = ["nmod:poss", "compound:lvc", "advmod:emph"];
const NOMINAL = ["NOUN", "PROPN", "PRON"];

/** One word a token, with the features on which BOUN, GB, PUD and TueCL differ made alike. */
export function inCommonScheme(sentence: Sentence): Sentence {
  const tokens = wordsByToken(sentence.words);
  const newIds = tokens.flatMap((words, index) => words.map(() => index + 1));
  const words = tokens.map((parts, index): Word => {
    const [first] = parts;
    const attached = parts.findLast((part) => newIds[part.head - 1] !== index + 1) ?? first;
    const head = newIds[attached.head - 1] ?? 0;
    const { start, end, form } = first.token;
    const deprel = commonRelation(attached, parent(sentence, attached));
    return { ...first, start, end, form, id: index + 1, head, deprel, feats: commonFeatures(parts) };
  });
  return { ...sentence, words };
}

function commonRelation(word: Word, governor: Word | undefined): string {
  const possessed = governor?.feats["Person[psor]"] !== undefined && word.id < governor.id;
  const possessor = word.feats.Case === "Gen" || (possessed && (word.feats.Case ?? "Nom") === "Nom");
  if (word.deprel === "nmod" && possessor) return "nmod:poss";
  if (word.deprel === "discourse:q") return "aux";
  return KEPT_SUBTYPES.includes(word.deprel) ? word.deprel : relation(word);
}

function commonFeatures([word, ...rest]: readonly [Word, ...Word[]]): Record<string, string> {
  const feats: Record<string, string> = { ...word.feats };
  if (NOMINAL.includes(word.upos)) {
    feats.Case ??= "Nom";
    feats.Person ??= "3";
    feats.Number ??= "Sing";
  } else if (word.upos !== "VERB" && word.upos !== "AUX" && !feats["Person[psor]"]) {
    delete feats.Number;
    delete feats.Person;
  }
  if (word.upos === "VERB" && feats.Person && !feats["Person[psor]"]) feats.VerbForm ??= "Fin";
  const copula = rest.find((part) => part.upos === "AUX" && part.feats.Person);
  if (copula) {
    // The plural of _başlıyorlar-mış_ stands before the copula.
    const number = feats.Number === "Plur" && copula.feats.Person === "3" ? "Plur" : (copula.feats.Number ?? "Sing");
    Object.assign(feats, { VerbForm: "Fin", Person: copula.feats.Person, Number: number });
  }
  if (feats.Polarity === "Pos") delete feats.Polarity;
  return feats;
}
