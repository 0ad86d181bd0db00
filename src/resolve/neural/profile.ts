import { relativeClauseHead } from "../../core/binding.js";
import { type Analysis, type Gender, isNounPhrase, type Mention } from "../../core/mention.js";
import { quotationNumbers } from "../../core/quotations.js";
import type { Language, Sentence, Word } from "../../core/syntax.js";
import { child, children, parent, predicateOf, relation } from "../../core/tree.js";
import { lowerCase } from "../../languages/letters.js";
import { nameKey } from "../../languages/names.js";
import { packFor } from "../../languages/registry.js";
import { inflectedWord } from "../../languages/tr/nouns.js";

const CLAUSES = new Set(["root", "ccomp", "advcl", "acl", "csubj", "xcomp", "parataxis"]);
const NOTHING: readonly string[] = [];

/** What the features need to know of a mention, worked out once and not for every pair. */
export interface Profile {
  readonly mention: Mention;
  readonly index: number;
  readonly language: Language;
  readonly isPhrase: boolean;
  /** The word that takes the mention's place in its clause: the first conjunct, or the noun that it is apposed to. */
  readonly anchor: Word;
  /** The head of its clause. */
  readonly clause: Word;
  /** Whether it is an argument of that clause, and not a part of another noun phrase. */
  readonly isArgument: boolean;
  /** The word whose phrase it modifies: the possessed noun, or the noun of its relative clause. */
  readonly modified: Word | undefined;
  /** The same for mentions that repeat one another: a name's words, or a head's lemma. */
  readonly key: string;
  readonly name: readonly string[];
  /** Its own, or for a bare surname that of the fuller name before it. */
  readonly gender: Gender | null;
  /** Lemmas of the adjectives, numbers and nouns that modify the head. */
  readonly modifiers: readonly string[];
  /** How many earlier phrases have its key. */
  readonly repeats: number;
  /** The index of the next phrase with its key. */
  nextRepeat: number;
  readonly quotation: number;
  /** Whether its clause reports speech, outside the speech itself. */
  readonly inReportingClause: boolean;
  readonly marker: string;
  readonly determiner: string;
}

export function profiles({ language, sentences, mentions }: Analysis): Profile[] {
  const quotationOf = quotationNumbers(sentences);
  const latest = new Map<string, Profile>();
  const surnames = new Map<string | undefined, Gender>();
  return mentions.map((mention, index) => {
    const { kind, role, sentence, head, conjuncts } = mention;
    const isPhrase = isNounPhrase(mention);
    const anchor = anchorOf(mention);
    const isZeroSubject = kind === "zero" && role === "subject";
    const clause = isZeroSubject ? predicateOf(sentence, head) : clauseOf(sentence, anchor);
    const name = kind === "name" ? nameKey(mention, language) : NOTHING;
    const words = name.length > 0 ? name.join(" ") : lowerCase(head.lemma, language);
    const key = isPhrase ? `${words}${conjuncts ? "+" : ""}` : "";
    const earlier = latest.get(key);
    const quotation = quotationOf(sentence, head);
    const profile: Profile = {
      mention,
      index,
      language,
      isPhrase,
      anchor,
      clause,
      isArgument: isZeroSubject || (role !== "possessor" && (anchor.head === clause.id || anchor === clause)),
      modified: modifiedWord(mention),
      key,
      name,
      gender: mention.gender ?? surnames.get(name.at(-1)) ?? null,
      modifiers: isPhrase ? modifiersOf(sentence, head) : NOTHING,
      repeats: earlier ? earlier.repeats + 1 : 0,
      nextRepeat: Infinity,
      quotation,
      inReportingClause: quotation === 0 && packFor(language).lexicon.speechVerbs.has(clause.lemma),
      marker: markerOf(mention, anchor, language),
      determiner: isPhrase ? determinerOf(sentence, head, language) : "",
    };
    if (name.length > 0 && mention.gender) surnames.set(name.at(-1), mention.gender);
    if (earlier) earlier.nextRepeat = index;
    if (isPhrase) latest.set(key, profile);
    return profile;
  });
}

function anchorOf({ kind, sentence, head }: Mention): Word {
  let anchor = head;
  while (kind !== "zero" && ["conj", "appos", "flat"].includes(relation(anchor)) && !isClause(sentence, anchor)) {
    anchor = parent(sentence, anchor) as Word;
  }
  return anchor;
}

function isClause(sentence: Sentence, word: Word): boolean {
  if (word.head === 0 || CLAUSES.has(relation(word))) return true;
  return word.upos === "VERB" || child(sentence, word, "cop", "nsubj") !== undefined;
}

export function clauseOf(sentence: Sentence, word: Word): Word {
  let clause = word;
  while (!isClause(sentence, clause)) clause = parent(sentence, clause) as Word;
  return clause;
}

function modifiedWord(mention: Mention): Word | undefined {
  if (mention.kind === "relative") return relativeClauseHead(mention);
  if (mention.kind === "zero") return mention.role === "possessor" ? mention.head : undefined;
  return parent(mention.sentence, mention.head);
}

function modifiersOf(sentence: Sentence, head: Word): readonly string[] {
  const modifiers = children(sentence, head).filter((word) =>
    ["amod", "nmod", "nummod", "appos"].includes(relation(word)),
  );
  return modifiers.length === 0 ? NOTHING : modifiers.map((word) => word.lemma.toLowerCase());
}

/** Its Turkish case, its Spanish preposition, or the clitic that it is. */
function markerOf({ kind, sentence, head }: Mention, anchor: Word, language: Language): string {
  if (language === "tr") return (kind === "zero" ? head : inflectedWord(sentence, head)).feats.Case ?? "";
  if (kind === "zero") return "";
  const clitic = kind === "personal" && /^(lo|la|le|se)s?$/.exec(head.form.toLowerCase())?.[1];
  return clitic || (child(sentence, anchor, "case")?.form.toLowerCase() ?? "");
}

function determinerOf(sentence: Sentence, head: Word, language: Language): string {
  const word = child(sentence, head, "det");
  if (!word) return head.feats["Person[psor]"] ? "possessive" : child(sentence, head, "nummod") ? "number" : "none";
  const form = lowerCase(word.form, language);
  if (word.feats.Poss) return "possessive";
  if (word.feats.PronType === "Dem" || /^(bu|şu|o)$/.test(form)) return "demonstrative";
  if (/^(el|la|los|las)$/.test(form)) return "definite";
  return /^(un|una|unos|unas|bir)$/.test(form) ? "indefinite" : "other";
}
