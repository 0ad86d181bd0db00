import { headsMainClause } from "../../../core/binding.js";
import { insertAfter, insertBefore, type Splice } from "../../../core/edits.js";
import { hasSuffix } from "../../../core/suffix.js";
import type { Sentence, Word } from "../../../core/syntax.js";
import { child, children, dominates, predicateOf, relation } from "../../../core/tree.js";
import { isCapitalized } from "../../letters.js";
import type { Site } from "../../wording.js";
import { ANIMACY } from "../animacy.js";
import { canInflect, inflect } from "../inflect.js";
import { lower } from "./base-form.js";
import { endsFreeClause, isTensed } from "./clauses.js";
import { ADVERBIAL_HEADS, OPENERS, UNCLEAR_HEADS } from "./words.js";

/** _-DIğI_ and _-AcAğI_, singular or plural, and then the case. */
const PARTICIPLE = /(?:[dt][ıiuü]|[ae]c[ae])(?:ğ[ıiuü]|kl[ae]r[ıi])(\p{L}*)$/u;
const VERBAL_NOUN = /m[ae](?:s[ıi]|l[ae]r[ıi])(\p{L}*)$/u;
const LIGHT_VERB = /^(?:ol(?:du|aca|ma)|e[dt](?:ti|ece|me))/;
const SURELY_FINITE = /(?:[dt][ıiuü]|yor(?:[ıu][mz]|sun)?|s[ae])(?:[mnk]|n[ıiuü]z|l[ae]r)?$/;
const SAYS = /^(?:de(?:d|m|r(?:d|l|m|$))|diy(?:or|ec|eb|em))/;
const CASE_ENDING = /^(?:n(?:[ıiuü]n?|[ae]|d[ae]n?)|yl[ae])?$/;

/** Writes a dropped subject at the start of its clause, in the case that the clause calls for. */
export function subject(site: Site): Splice[] | undefined {
  const { sentence, head } = site.pronoun;
  const { label } = site;
  const predicate = predicateOf(sentence, head);
  // _"Geliyorum," dedi Selim._
  if (isSpeechTag(site)) {
    const next = sentence.words[head.id];
    return !next || next.upos === "PUNCT" || lower(next) === "ve" ? [insertAfter(head, label.text)] : undefined;
  }
  const marking = subjectCase(sentence, head, predicate);
  if (!marking || head.feats.Mood === "Imp" || child(sentence, predicate, "nsubj", "csubj")) return undefined;
  if (
    marking === "Gen" &&
    (!canInflect(label) || children(sentence, predicate).some(({ feats }) => feats.Case === "Gen"))
  )
    return undefined;

  const isFree = isTensed(head) && !/s[ae](?:l[ae]r|ydı|ydi)?$|ken$/.test(lower(head));
  const isMain = !isNominalised(head) && (isFree || headsMainClause(sentence, predicate));
  const start = isMain ? mainClauseStart(site, predicate) : clauseStart(site, predicate);
  if (!start) return undefined;
  const opensQuotation = (word: Word) => site.quotation(sentence, word) > site.quotation(sentence, head);
  const first = sentence.words
    .slice(start.id - 1, head.id)
    .find((word) => !staysBefore(sentence, word) || opensQuotation(word) || word === head);
  if (!first || first.start !== first.token.start) return undefined;
  const comma = marking === "Nom" && !isNominalised(head) && runsOn(site, first) ? "," : "";
  return [insertBefore(first, inflect(label, marking) + comma)];
}

function isNominalised(verb: Word): boolean {
  // The ending is surer than the tag, unless a copula follows it: _aldığıydı_.
  const ending = (PARTICIPLE.exec(lower(verb)) ?? VERBAL_NOUN.exec(lower(verb)))?.[1];
  return (
    ending !== undefined &&
    CASE_ENDING.test(ending) &&
    ["VERB", "AUX", "NOUN", "ADJ"].includes(verb.upos) &&
    (verb.upos === "VERB" || verb.feats.VerbForm !== "Fin")
  );
}

/** _Ali'nin geldiğini_, _Ali'nin aldığı kitap_, _Ali'nin gelmesi için_; but _Ali geldiğinde_, _Ali geldiği için_. */
function subjectCase(sentence: Sentence, verb: Word, predicate: Word): "Nom" | "Gen" | undefined {
  // _Gidişi_ and other nouns made from verbs are left alone.
  if (!isNominalised(verb))
    return verb.feats["Person[psor]"] && verb.upos === "VERB" && !isTensed(verb) ? undefined : "Nom";
  const ending = PARTICIPLE.exec(lower(verb))?.[1];
  if (ending === undefined) return "Gen";
  const next = lower(sentence.words[verb.id]);
  if (UNCLEAR_HEADS.has(next)) return undefined;
  if (/^nd[ae]$/.test(ending)) return "Nom";
  if (ADVERBIAL_HEADS.has(next) && !/^n[ıiuü]/.test(ending)) return "Nom";
  // _Geldiğinden_ is "because he came", or the complement in _geldiğinden eminim_.
  if (/^nd[ae]n$/.test(ending))
    return relation(predicate) === "advcl" ? "Nom" : relation(predicate) === "ccomp" ? "Gen" : undefined;
  return "Gen";
}

/** Back to the clause or quotation before. It needs little of the tree, whose long arcs are the least sure. */
function mainClauseStart({ pronoun: { sentence, head }, quotation }: Site, predicate: Word): Word | undefined {
  const voice = quotation(sentence, head);
  const { words } = sentence;
  const aside = asides(words);
  // A quoted title is no clause: _"Sefiller" romanını okudu_.
  const isSpeech = (word: Word) =>
    quotation(sentence, word) < voice ||
    words.some((other) => quotation(sentence, other) === quotation(sentence, word) && isTensed(other)) ||
    ANIMACY.speechVerbs.has(predicate.lemma);
  const isMarked = (word: Word) => words[word.id]?.upos === "PUNCT" || OPENERS.has(lower(words[word.id]));
  const endsClause = (word: Word) => {
    if (quotation(sentence, word) !== voice) return isSpeech(word);
    if (aside.has(word) && !aside.has(head)) return false;
    if (/^[;:?!—–]$|^diye$/.test(word.form) || endsFreeClause(sentence, word)) return true;
    // _Çekilsin istiyor_ and _gelmiş olan_ go on, and in _fark etmedi_ a tagger may take _fark_ for a verb.
    return isMarked(word)
      ? word.upos !== "PUNCT" && (isTensed(word) || word.head === 0)
      : isTensed(word) && SURELY_FINITE.test(lower(word));
  };
  const boundary = words.slice(0, Math.min(head.id, predicate.id) - 1).findLast(endsClause);
  const isClear =
    !boundary || boundary.upos === "PUNCT" || isMarked(boundary) || /(?:s[ae][mnk]?|^diye)$/.test(lower(boundary));
  return isClear ? words[boundary?.id ?? 0] : undefined;
}

/** The words in brackets. */
function asides(words: readonly Word[]): Set<Word> {
  let depth = 0;
  return new Set(
    words.filter(({ form }) => {
      depth = Math.max(0, depth + Number(form === "(") - Number(form === ")"));
      return depth > 0;
    }),
  );
}

/** The first word below the predicate, provided that all from there on are below it too. */
function clauseStart({ pronoun: { sentence, head }, quotation }: Site, predicate: Word): Word | undefined {
  const before = sentence.words.slice(0, head.id);
  // _Hasta olduğunu_ and _yardım ettiğini_ are one predicate, however the tree divides them.
  const partner = LIGHT_VERB.test(lower(head)) ? before.at(-2) : undefined;
  const tops =
    partner && ["ADJ", "NOUN"].includes(partner.upos) && !dominates(sentence, partner, predicate)
      ? [predicate, partner]
      : [predicate];
  const isBelow = (word: Word) => tops.some((top) => dominates(sentence, top, word));
  const start = before.find((word) => word.upos !== "PUNCT" && isBelow(word)) ?? head;
  const clause = before.slice(start.id - 1, -1);
  const belongs = (word: Word) =>
    quotation(sentence, word) === quotation(sentence, head) &&
    (word.upos === "PUNCT" || (isBelow(word) && (word === predicate || !isTensed(word))));
  // A modifier or a genitive just before is probably the clause's own, attached wrongly.
  const outside = sentence.words[start.id - 2];
  const isCut = outside && (outside.feats.Case === "Gen" || ["ADJ", "DET", "NUM"].includes(outside.upos));
  const splitsPredicate = start === head && outside?.upos === "NOUN" && (outside.feats.Case ?? "Nom") === "Nom";
  return clause.every(belongs) && !isCut && !splitsPredicate ? start : undefined;
}

/** By the words alone, since a parser often hangs the quotation's own subject on the verb of saying. */
function isSpeechTag({ pronoun: { sentence, head }, quotation }: Site): boolean {
  const lead = sentence.words.slice(0, head.id - 1).filter(({ upos }) => upos !== "PUNCT");
  // _Diye söz veriyor_ and _diye ağlamaya başladı_ are one predicate.
  const diye = lead.slice(-3).findLast((word) => lower(word) === "diye");
  const followsDiye = diye !== undefined && (diye === lead.at(-1) || sentence.words[diye.id - 2]?.upos === "PUNCT");
  if (isNominalised(head) || lead.length === 0 || !(followsDiye || SAYS.test(lower(head)))) return false;
  const hasSubject = lead.some(
    (word) =>
      word.head === head.id && relation(word) === "nsubj" && quotation(sentence, word) === quotation(sentence, head),
  );
  return !hasSubject && (followsDiye || sentence.words[head.id - 2]?.upos === "PUNCT");
}

function staysBefore({ words }: Sentence, word: Word): boolean {
  if (word.upos === "PUNCT" || OPENERS.has(lower(word)) || relation(word) === "vocative") return true;
  return (
    word.upos === "INTJ" ||
    /^bu (yüzden|nedenle)$/.test(`${lower(word)} ${lower(words[word.id])}`) ||
    /^bu (yüzden|nedenle)$/.test(`${lower(words[word.id - 2])} ${lower(word)}`)
  );
}

/** Whether the subject would be read as one phrase with the word after it: _Selim, Ali gelince_; _o, kitabı aldı_. */
function runsOn({ pronoun: { sentence, head }, label }: Site, next: Word): boolean {
  const isNominal = ["NOUN", "PROPN", "ADJ", "NUM"].includes(next.upos) && next !== head;
  if (label.kind === "pronoun") return label.text === "o" && (isNominal || next.upos === "NOUN" || next.upos === "DET");
  if (next.upos === "PROPN" || (next.id > 1 && isCapitalized(next.form) && hasSuffix(next.form))) return true;
  const hasOtherSubject = sentence.words
    .slice(next.id - 1, head.id - 1)
    .some(
      (word) =>
        (relation(word) === "nsubj" && word.feats.Case !== "Gen") || (isTensed(word) && /s[ıiuü]n$/.test(word.form)),
    );
  return hasOtherSubject || (label.kind === "description" && isNominal && next.feats["Person[psor]"] === "3");
}
