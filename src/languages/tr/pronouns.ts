import type { GrammaticalNumber, Person } from "../../core/mention.js";
import type { Sentence, Word } from "../../core/syntax.js";
import { parent, relation } from "../../core/tree.js";
import type { PronounForm } from "../grammar.js";
import { lowerCase, withoutDiacritics } from "../letters.js";

/** Case endings, then _-ki_ and the copula. Forms are matched without diacritics, so _ı_ is _i_ and _ü_ is _u_. */
const CASE = "(?:n?(?:[iu]|[ae]|[iu]n|d[ae]n?|c[ae]|s[iu]z)|(?:n?[iu]n)?y?l[ae])?";
const COPULA = "(?:ki.*|y?(?:d[iu]r?|m[iu]s|s[ae]|[iu]m|s[iu]n|[iu]z)\\w{0,4})?";

type Row = [stem: string, kind: PronounForm["kind"], person: Person, number: GrammaticalNumber];
const ROWS: readonly Row[] = [
  ["ben(?:im)?|bana", "personal", 1, "singular"],
  ["sen|sana", "personal", 2, "singular"],
  ["biz(?:im|ler)?", "personal", 1, "plural"],
  ["siz(?:ler)?", "personal", 2, "plural"],
  ["onlar", "personal", 3, "plural"],
  ["o'?", "personal", 3, "singular"],
  ["[bs]unlar", "demonstrative", 3, "plural"],
  ["[bs]u", "demonstrative", 3, "singular"],
  ["kendi(?:si)?", "reflexive", 3, "singular"],
  ["kendileri|birbir(?:ler)?i", "reflexive", 3, "plural"],
  ["kendimiz|birbirimiz", "reflexive", 1, "plural"],
  ["kendiniz|birbiriniz", "reflexive", 2, "plural"],
  ["kendim", "reflexive", 1, "singular"],
];
const FORMS = ROWS.map(([stem, kind, person, number]) => ({
  pattern: new RegExp(`^(?:${stem})${CASE}${COPULA}$`),
  form: { kind, person, number, gender: null },
}));
/** Words that are pronouns whatever their tag. _Onu_ is also "ten", which is far rarer. */
const UNMISTAKABLE = /^(onu|ona|onun|onunla|onlar|bana|sana|beni|benim|seni|senin|kendisi|kendin[ie]|birbir)/;
/** _Bunun üzerine_ "thereupon", _bununla birlikte_ "however". */
const CONNECTIVE =
  /^(bunun (üzerine|yanı|dışında|yerine)|bununla (birlikte|beraber)|buna (rağmen|karşın|karşılık|göre)|bundan (böyle|dolayı|sonra))/;

export function pronoun(sentence: Sentence, word: Word, refers = false): PronounForm | null | undefined {
  if (word.start !== word.token.start || !/^[obsşk]/i.test(word.form)) return otherPronoun(word);
  const written = lowerCase(word.form, "tr").replace("’", "'");
  const found = FORMS.find(({ pattern }) => pattern.test(withoutDiacritics(written)))?.form;
  const tagged = refers || word.upos === "PRON" || written === "kendi";
  if (!found || !(tagged || UNMISTAKABLE.test(written))) return otherPronoun(word);
  if (!refers && CONNECTIVE.test(`${written} ${lowerCase(sentence.words[word.id]?.form ?? "", "tr")}`)) return null;
  if (found.kind === "reflexive") return found.person === 3 ? { ...found, ...boundPerson(sentence, word) } : found;
  const possesses = /^(onun|onların|onlarin|benim|senin|bizim|sizin)$/.test(written) && relation(word) === "nmod";
  return possesses ? { ...found, kind: "possessive" } : found;
}

function otherPronoun(word: Word): PronounForm | undefined {
  return word.upos === "PRON" ? { kind: "other", person: 3, number: null, gender: null } : undefined;
}

/** _Kendi evim_ takes its person from the noun, and _kendini_ is "himself" or "yourself". */
function boundPerson(sentence: Sentence, word: Word): { person?: Person } {
  const bare = word.form.length === "kendi".length;
  const person = bare ? parent(sentence, word)?.feats["Person[psor]"] : word.feats["Person[psor]"];
  if (person === "2" || /^kendin$/i.test(word.form)) return { person: 2 };
  return person === "1" ? { person: 1 } : {};
}
