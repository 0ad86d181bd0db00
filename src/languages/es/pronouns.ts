import type { Gender, GrammaticalNumber, Person } from "../../core/mention.js";
import type { Sentence, Word } from "../../core/syntax.js";
import { parent } from "../../core/tree.js";
import { toGender, toNumber } from "../features.js";
import type { PronounForm } from "../grammar.js";
import { withoutDiacritics } from "../letters.js";
import { DATIVE_VERBS } from "./dative-verbs.js";

type Row = [forms: string, kind: PronounForm["kind"], person: Person, number?: GrammaticalNumber, gender?: Gender];

/** Without accents, which chat leaves out. A possessive's number is its owner's. */
const ROWS: readonly Row[] = [
  ["yo me mi conmigo", "personal", 1, "singular"],
  ["nos nosotros", "personal", 1, "plural"],
  ["nosotras", "personal", 1, "plural", "feminine"],
  ["tu te ti contigo vos", "personal", 2, "singular"],
  ["os vosotros", "personal", 2, "plural"],
  ["vosotras", "personal", 2, "plural", "feminine"],
  ["el lo", "personal", 3, "singular", "masculine"],
  ["ella la", "personal", 3, "singular", "feminine"],
  ["ellos los", "personal", 3, "plural", "masculine"],
  ["ellas las", "personal", 3, "plural", "feminine"],
  ["le", "personal", 3, "singular"],
  ["les", "personal", 3, "plural"],
  ["si consigo", "reflexive", 3],
  ["este ese aquel", "demonstrative", 3, "singular", "masculine"],
  ["esta esa aquella", "demonstrative", 3, "singular", "feminine"],
  ["estos esos aquellos", "demonstrative", 3, "plural", "masculine"],
  ["estas esas aquellas", "demonstrative", 3, "plural", "feminine"],
];
const POSSESSIVE_ROWS: readonly Row[] = [
  ["mi mis mio mia mios mias", "possessive", 1, "singular"],
  ["nuestro nuestra nuestros nuestras", "possessive", 1, "plural"],
  ["tu tus tuyo tuya tuyos tuyas", "possessive", 2, "singular"],
  ["vuestro vuestra vuestros vuestras", "possessive", 2, "plural"],
  ["su sus suyo suya suyos suyas", "possessive", 3],
];

function byForm(rows: readonly Row[]): Map<string, PronounForm> {
  return new Map(
    rows.flatMap(([forms, kind, person, number = null, gender = null]) =>
      forms.split(" ").map((form) => [form, { kind, person, number, gender }] as const),
    ),
  );
}

const PRONOUNS = byForm(ROWS);
const POSSESSIVES = byForm(POSSESSIVE_ROWS);
const SE_FOR_LE: PronounForm = { kind: "personal", person: 3, number: null, gender: null };
const USTED = /^(?:usted|ud\.?|vd\.?)$|^(ustedes|uds\.?|vds\.?)$/;
const UNMISTAKABLE = /^(él|ell[ao]s|ella|les?|yo|tú|mí|ti|ést?[ea]|ést?[oa]s|aquél(l[ao]s?)?)$/;
const DONE_TO_ONESELF = /^(quitar|preguntar|proponer|comprar|leer|traer|servir)$/;
const ACCUSATIVE = /^l[ao]s?$/i;

export function pronoun(sentence: Sentence, word: Word, refers = false): PronounForm | null | undefined {
  if (!refers && !["PRON", "DET", "ADJ", "PROPN"].includes(word.upos)) return undefined;
  const written = word.form.toLowerCase();
  const form = withoutDiacritics(written);
  const usted = USTED.exec(isOldUsted(sentence, word) ? "usted" : form);
  if (usted)
    return { kind: "personal", person: 3, number: usted[1] ? "plural" : "singular", gender: null, formal: true };
  const standsAlone =
    /^(mí|tú)$/.test(written) || (/^(mi|tu)$/.test(written) && word.upos === "PRON" && !word.feats.Poss);
  const possessive = (word.upos === "PROPN" && !refers) || standsAlone ? undefined : POSSESSIVES.get(form);
  if (possessive) return possessive;
  const agreement = { person: 3, number: toNumber(word.feats.Number), gender: toGender(word.feats.Gender) } as const;
  if (/^cuy[oa]s?$/.test(form)) return { kind: "relative", person: 3, number: null, gender: null };
  if (refers && (form === "se" || PRONOUNS.has(form))) return PRONOUNS.get(form) ?? SE_FOR_LE;
  if (word.upos !== "PRON" && !UNMISTAKABLE.test(written)) return undefined;
  if (form === "se") return standsForLe(sentence, word) ? SE_FOR_LE : null;
  if (word.feats.Reflex === "Yes" && /^(me|te|nos|os)$/.test(form)) return null;
  if (ACCUSATIVE.test(form) && !leansOnVerb(sentence, word)) return null;
  return PRONOUNS.get(form) ?? { ...agreement, kind: word.feats.PronType === "Rel" ? "relative" : "other" };
}

/** Older books write _¿qué dice V.?_, which is not _Carlos V._ or _V. Blasco_. */
function isOldUsted({ words }: Sentence, word: Word): boolean {
  return word.form === "V." && words[word.id - 2]?.upos !== "PROPN" && words[word.id]?.upos !== "PROPN";
}

/** _Se lo dio_, but not _se lo comió_. */
function standsForLe(sentence: Sentence, se: Word): boolean {
  if (!ACCUSATIVE.test(sentence.words[se.id]?.form ?? "")) return false;
  const verb = parent(sentence, se)?.lemma ?? "";
  return se.feats.Case === "Dat" || !se.feats.Reflex || (DATIVE_VERBS.has(verb) && !DONE_TO_ONESELF.test(verb));
}

/** _Lo dijo_ and _decirlo_, but not _lo que dijo_, _lo mejor_ or _lo dicho_, whatever their tags. */
function leansOnVerb(sentence: Sentence, clitic: Word): boolean {
  const next = sentence.words[clitic.id];
  const isVerb = (next?.upos === "VERB" || next?.upos === "AUX") && next.feats.VerbForm !== "Part";
  return isVerb || clitic.start !== clitic.token.start;
}
