import { insertAfter, type Splice } from "../../../core/edits.js";
import type { Mention } from "../../../core/mention.js";
import type { Sentence, Word } from "../../../core/syntax.js";
import { child, children, dominates, parent, predicateOf, relation } from "../../../core/tree.js";
import type { Site } from "../../wording.js";
import { ANIMACY } from "../animacy.js";
import { TIME_OR_WEATHER } from "../words.js";
import { lower, putBefore } from "./seams.js";
import { groupEnd, groupStart, phraseEnd } from "./verb-group.js";
import { IMPERSONAL_VERBS, INVERTING, QUESTION_WORDS } from "./words.js";

/** Writes a dropped subject: before negation and clitics, or after the verb where Spanish inverts. */
export function subject(site: Site): Splice[] | undefined {
  const { pronoun, label } = site;
  const { sentence, head: verb } = pronoun;
  const predicate = predicateOf(sentence, verb);
  if (!takesSubject(sentence, verb, predicate) || mayBeSpeaker(site)) return undefined;
  const first = groupStart(sentence, verb);
  if (!inverts(sentence, verb, predicate, first)) {
    // In _que Rugiero le había prestado_ the name before the verb is likely a subject that the parser missed.
    const before = sentence.words[first.id - 2];
    const mayBeSubject = before?.upos === "PROPN" || /^(él|ellas?|ellos|usted(es)?|éste|ésta|el)$/.test(lower(before));
    return mayBeSubject ? undefined : [putBefore(sentence, first, label.text)];
  }
  const last = phraseEnd(sentence, groupEnd(sentence, verb));
  // In _decía la vieja_ the parser may have taken the subject for an object.
  const next = last && sentence.words[last.id];
  const speaks = ANIMACY.speechVerbs.has(last?.lemma ?? "");
  if (next?.upos === "PROPN" || (speaks && /^(?:el|la|aqu[eé]l(?:la)?|[eé]st[ea])$/.test(lower(next))))
    return undefined;
  // _Como es Ana médica_ reads badly, with the subject between the copula and its predicate.
  return last && predicate.id <= last.id ? [insertAfter(last, label.text)] : undefined;
}

/** _Gritó, lloró_: by the words, since a parser may hang the first verb below the second. */
export function endsClauseBefore(pronoun: Mention, later: Mention, quotation: Site["quotation"]): boolean {
  const { sentence, head, kind } = pronoun;
  const isFirst = kind === "zero" && head.id < later.head.id && head.feats.Mood === "Ind";
  // In _no lo sabía, dijo_ the first clause is what was said.
  if (!isFirst || ANIMACY.speechVerbs.has(later.head.lemma)) return false;
  const opensClause = ({ upos, feats }: Word) =>
    upos === "SCONJ" || feats.VerbForm === "Fin" || /Rel|Int/.test(feats.PronType ?? "");
  const isFree = !sentence.words.slice(0, head.id - 1).some(opensClause);
  return isFree && quotation(sentence, head) === quotation(sentence, later.head);
}

/** _«Lo pensé desde que era pequeño»_: the imperfect and the conditional do not tell "I" from "he". */
function mayBeSpeaker({ pronoun: { sentence, head }, quotation }: Site): boolean {
  const voice = quotation(sentence, head);
  if (voice === 0 || !/(?:aba|ía|era|iba)$/.test(lower(head))) return false;
  return sentence.words.some(
    (word) =>
      word.feats.VerbForm === "Fin" &&
      word.feats.Person === "1" &&
      word.feats.Number === "Sing" &&
      quotation(sentence, word) === voice,
  );
}

function takesSubject(sentence: Sentence, verb: Word, predicate: Word): boolean {
  const { Mood, VerbForm } = verb.feats;
  if (VerbForm !== "Fin" || Mood === "Imp" || child(sentence, predicate, "nsubj", "csubj")) return false;
  // _Tranquila_ and _vale_ may be tagged as verbs, but alone they are no clause about anyone.
  if (
    !/[aeií]r$/.test(verb.lemma) ||
    (/^(vale|anda|venga|vaya|mira|oye)$/.test(lower(verb)) && sentence.words[verb.id]?.upos === "PUNCT")
  )
    return false;
  // _Don Emilio, ¿quiere sentarse?_ is likelier put to him than about another.
  if (child(sentence, predicate, "vocative") && sentence.words.at(-1)?.form === "?") return false;
  // _Dígale_ is a command, and _hacía un año_ has no subject.
  const after = sentence.words.slice(verb.id, verb.id + 3);
  if (
    after[0]?.token === verb.token ||
    (verb.lemma === "hacer" && after.some(({ lemma }) => TIME_OR_WEATHER.has(lemma)))
  )
    return false;
  // _Venga aquí_ is said to _usted_.
  if (Mood === "Sub" && verb.feats.Tense === "Pres" && predicate.head === 0) return false;
  const dependents = children(sentence, predicate);
  if (IMPERSONAL_VERBS.has(predicate.lemma) || dependents.some(({ deprel }) => deprel === "expl:impers")) return false;
  const next = lower(sentence.words[verb.id]);
  if (verb.lemma === "tratar" && next === "de" && lower(sentence.words[verb.id - 2]) === "se") return false;
  // _Era Juan_, _es que no quiere_ and _es decir_ have no room for a subject.
  const identifies =
    predicate !== verb && ["PROPN", "PRON"].includes(predicate.upos) && !child(sentence, predicate, "case");
  if (verb.lemma === "ser" && (identifies || next === "que" || next === "decir")) return false;
  return !sharesWrittenSubject(sentence, verb, predicate);
}

/** _El presidente llegó y habló_: even under another of his names, _y Aznar habló_ would be a second man. */
function sharesWrittenSubject(sentence: Sentence, verb: Word, predicate: Word): boolean {
  const first = relation(predicate) === "conj" ? parent(sentence, predicate) : undefined;
  const written = first && child(sentence, first, "nsubj");
  if (!written || /^[12]$/.test(written.feats.Person ?? "")) return false;
  return (written.feats.Number ?? verb.feats.Number) === verb.feats.Number;
}

function inverts(sentence: Sentence, verb: Word, predicate: Word, first: Word): boolean {
  const { words } = sentence;
  const before = words[first.id - 2];
  if (!before || /^(?:si|más|ahora) bien$/.test(`${lower(words[before.id - 2])} ${lower(before)}`)) return false;
  // _Cansada estaba Ana_, _eso quería Ana_, _¿con quién habla Ana?_
  if (predicate.id < verb.id || (INVERTING.has(lower(before)) && dominates(sentence, predicate, before))) return true;
  const opening = words
    .slice(0, first.id - 1)
    .findLastIndex(({ form, feats }) => /^[,;:¿¡]$/.test(form) || feats.VerbForm === "Fin");
  const clause = words.slice(opening + 1, first.id - 1);
  if (
    clause.some(
      (word) =>
        QUESTION_WORDS.has(lower(word)) || (word.feats.PronType?.includes("Int") === true && lower(word) !== "que"),
    )
  )
    return true;
  if (words[opening]?.form === "¿" && /^(que|quien|como|donde|cuando|cuanto)$/.test(lower(clause.at(-1)))) return true;
  const fronted = children(sentence, predicate).filter(({ id }) => id < first.id);
  const isFrontedObject = (word: Word) => relation(word) === "obj" && word.upos === "NOUN" && clause.includes(word);
  if (fronted.some(isFrontedObject)) return true;
  // _—Ven —dijo Ana_, _«Iré», añadió Ana_, _según explicó Ana_.
  const reportsAfter = children(sentence, predicate).some((word) => relation(word) === "ccomp" && word.id > verb.id);
  const followsDash = /^([—–―-]|--)$/.test(before.form) && before.id > 1 && /^\p{Ll}/u.test(first.form);
  const followsSpeech = /^[,»”"?!]$/.test(before.form) && before.id > 1 && /^\p{Ll}/u.test(first.form);
  const isTag =
    relation(predicate) === "parataxis" || fronted.some((word) => ["ccomp", "parataxis"].includes(relation(word)));
  if (followsDash || (followsSpeech && isTag && !reportsAfter)) return true;
  const endsClause = words[groupEnd(sentence, verb).id]?.upos === "PUNCT";
  const speaks = ANIMACY.speechVerbs.has(predicate.lemma);
  if (lower(before) === "como") return speaks && !reportsAfter;
  return lower(before) === "según" || (speaks && followsSpeech && endsClause && words[verb.id]?.form !== ":");
}
