import type { Agreement, Gender, Zero } from "../../core/mention.js";
import type { Sentence, Word } from "../../core/syntax.js";
import { child, children, predicateOf, relation } from "../../core/tree.js";
import { toGender, toNumber, toPerson } from "../features.js";
import { wordSet } from "../word-set.js";
import { TIME_OR_WEATHER, WEATHER_VERBS } from "./words.js";

const AUXILIARY_LIKE = wordSet(
  "ir empezar comenzar seguir continuar dejar parar volver acabar poder deber soler parecer",
);
const TIME_OF_DAY = /^(?:(?:muy |demasiado )?(?:tarde|temprano)\b|de (?:noche|día|madrugada)$)/;
const HOUR =
  /^(ya |casi )?(la una|las (dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|\d\d?(:\d\d)?))($| [^\p{L}]| (y|menos|cuando|en punto|de la)\b)/u;
/** With _se_ and no object these have no subject: _aquí se vive bien_. */
const NEVER_REFLEXIVE = wordSet(`vivir trabajar viajar respirar hablar entrar llegar estar nacer sufrir luchar fumar
  comer cenar beber conducir circular insistir proceder recurrir acceder asistir`);
/** Verbs whose adjective describes their subject: _parecía cansada_, but not _la dejó cansada_. */
const LINKING_VERBS = wordSet(
  "ser estar parecer quedar resultar seguir permanecer andar llegar venir volver salir nacer morir vivir",
);

export function zeros(sentence: Sentence): Zero[] {
  return sentence.words
    .filter((word) => word.feats.VerbForm === "Fin" && word.deprel !== "fixed" && lacksSubject(sentence, word))
    .map((word) => ({ word, role: "subject", person: toPerson(word.feats.Person) }));
}

export function lacksSubject(sentence: Sentence, verb: Word): boolean {
  const predicate = predicateOf(sentence, verb);
  if (child(sentence, predicate, "nsubj", "csubj", "fixed")) return false;
  return toPerson(verb.feats.Person) !== 3 || !isImpersonal(sentence, verb, predicate);
}

function isImpersonal(sentence: Sentence, verb: Word, predicate: Word): boolean {
  const dependents = children(sentence, predicate);
  if (verb.misc?.includes("Impersonal=Yes") || dependents.some(({ deprel }) => deprel === "expl:impers")) return true;
  if (predicate.lemma === "hacer") return dependents.some(({ lemma }) => TIME_OR_WEATHER.has(lemma));
  if (predicate.lemma === "tratar") return dependents.some((word) => relation(word) === "expl");
  return predicate.lemma === "haber" || isPlainlyImpersonal(sentence, verb);
}

function isPlainlyImpersonal(sentence: Sentence, verb: Word): boolean {
  if (toPerson(verb.feats.Person) !== 3) return false;
  const predicate = predicateOf(sentence, verb);
  if (WEATHER_VERBS.has(mainVerb(sentence, predicate).lemma) || /^hay$/i.test(verb.form)) return true;
  const [before, ...after] = [-2, 0, 1].map((offset) => sentence.words[verb.id + offset]?.form.toLowerCase() ?? "");
  if (verb.lemma === "ser") return TIME_OF_DAY.test(after.join(" ")) || tellsHour(sentence, verb);
  if (verb.lemma === "hacer") return /^(much[oa] )?(frío|calor|sol|viento)\b/.test(after.join(" "));
  const isSingular = verb.feats.Number !== "Plur";
  return before === "se" && isSingular && NEVER_REFLEXIVE.has(predicate.lemma) && !child(sentence, predicate, "obj");
}

/** _Llover_ in _va a empezar a llover_. */
function mainVerb(sentence: Sentence, verb: Word): Word {
  const next = sentence.words.slice(verb.id, verb.id + 2).find(({ form }) => !/^(a|de)$/i.test(form));
  return AUXILIARY_LIKE.has(verb.lemma) && next?.upos === "VERB" ? mainVerb(sentence, next) : verb;
}

/** _Son las tres_ and _era la una y media_, but not _son las tres hermanas_. */
function tellsHour(sentence: Sentence, verb: Word): boolean {
  const next = sentence.words.slice(verb.id, verb.id + 5).map(({ form }) => form.toLowerCase());
  return HOUR.test(next.join(" "));
}

export function zeroAgreement(sentence: Sentence, { word, person }: Zero): Agreement {
  const number = toNumber(word.feats.Number) ?? (/(n|mos|is)$/i.test(word.form) ? "plural" : "singular");
  const formal = person === 3 && word.feats.Mood === "Imp";
  return { person, number, gender: complementGender(sentence, predicateOf(sentence, word)), ...(formal && { formal }) };
}

/** _Estaba guapa_ and _fue elegida_ show a gender; _ha llegado_ and _es un genio_ do not. */
function complementGender(sentence: Sentence, predicate: Word): Gender | null {
  const dependents = children(sentence, predicate);
  const inflects = (word: Word) => word.upos === "ADJ" || word.feats.VerbForm === "Part";
  if (dependents.some(({ deprel }) => deprel === "cop" || deprel === "aux:pass")) {
    return inflects(predicate) && !child(sentence, predicate, "det", "case") ? shownGender(predicate) : null;
  }
  const reflexive = dependents.some((word) => word.feats.Reflex === "Yes");
  if (!reflexive && !LINKING_VERBS.has(predicate.lemma)) return null;
  const complement = dependents.find(
    (word) => word.upos === "ADJ" && word.deprel !== "conj" && !child(sentence, word, "det", "case", "cop"),
  );
  return complement ? shownGender(complement) : null;
}

/** What a complement shows of its subject. _Guapa_ inflects; _feliz_ and _optimista_ do not, whatever their tags. */
export function shownGender({ form, feats }: Word): Gender | null {
  const gender = toGender(feats.Gender);
  return (gender === "masculine" ? /(os?|[dt]or(es)?|[óáé][ns])$/i : /(?<!ist)as?$/i).test(form) ? gender : null;
}
