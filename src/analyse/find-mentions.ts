import { groupMention, pronounMention, zeroMention } from "../core/make-mention.js";
import { isPronoun, type Mention, type Role, type Zero } from "../core/mention.js";
import { apposedName, isNamePart, nameWords, phraseWords } from "../core/phrase.js";
import type { ParsedText, Sentence, Word } from "../core/syntax.js";
import { spanOf } from "../core/syntax.js";
import { child, children, hasTree, parent, relation } from "../core/tree.js";
import type { Grammar } from "../languages/grammar.js";
import { packFor } from "../languages/registry.js";

const ARGUMENTS = new Set(["nsubj", "obj", "iobj", "obl", "appos", "nmod", "vocative"]);
const ROLES: Readonly<Record<string, Role>> = { nsubj: "subject", obj: "object", iobj: "object" };

/** Noun phrases, overt pronouns, and the zeros that can be read off the trees. */
export function findMentions({ language, sentences }: ParsedText): Mention[] {
  const grammar = packFor(language).grammar;
  return sentences.flatMap((sentence) =>
    sentenceMentions(sentence, hasTree(sentence) ? grammar.zeros(sentence) : [], grammar),
  );
}

/**
 * In the order of their heads. On one word a possessor comes first, then a group, the word itself and its subject.
 * `refers` says which words are overt pronouns; without it their tags do.
 */
export function sentenceMentions(
  sentence: Sentence,
  zeros: readonly Zero[],
  grammar: Grammar,
  refers?: (word: Word) => boolean,
): Mention[] {
  const overt = new Map(sentence.words.map((word) => [word, overtMention(sentence, word, grammar, refers?.(word))]));
  const zerosOn = (word: Word, role: Zero["role"]) =>
    zeros
      .filter((zero) => zero.word === word && zero.role === role)
      .map((zero) => zeroMention(sentence, word, role, grammar.zeroAgreement(sentence, zero)));
  return sentence.words.flatMap((word) => {
    const mention = overt.get(word);
    const group = mention && coordination(mention, overt, grammar);
    return [...zerosOn(word, "possessor"), group, mention, ...zerosOn(word, "subject")].filter((m) => m !== undefined);
  });
}

function overtMention(sentence: Sentence, head: Word, grammar: Grammar, refers?: boolean): Mention | undefined {
  const pronoun = grammar.pronoun(sentence, head, refers);
  if (pronoun === null || (head.deprel === "fixed" && !refers)) return undefined;
  if (pronoun && isPronoun(pronoun) && refers === false) return undefined;
  if (pronoun) return pronounMention(sentence, head, roleOf(sentence, head, grammar), pronoun);
  if (!headsNounPhrase(sentence, head)) return undefined;
  const nameHead = apposedName(sentence, head);
  // A title stands with its name as one head: _don Juan_, _rey Carlos_.
  const name = nameHead?.id === head.id + 1 ? [head, ...nameWords(sentence, nameHead)] : nameWords(sentence, head);
  // What follows a colon is no part of the phrase, though the tree hangs a speaker's line on her name.
  const isPastColon = (word: Word) => sentence.words.slice(head.id, word.id).some(({ form }) => form === ":");
  const words = phraseWords(sentence, head, (word) => relation(word) === "conj" || isPastColon(word));
  const isName = nameHead !== undefined || name.some((word) => word.upos === "PROPN");
  const [phrase, headSpan] = [spanOf(words), spanOf(name)];
  return {
    kind: isName ? "name" : "nominal",
    role: roleOf(sentence, head, grammar),
    sentence,
    head,
    start: Math.min(phrase.start, headSpan.start),
    end: Math.max(phrase.end, headSpan.end),
    headSpan,
    ...(nameHead && { nameHead }),
    ...grammar.nounAgreement(sentence, head),
  };
}

function headsNounPhrase(sentence: Sentence, word: Word): boolean {
  const governor = parent(sentence, word);
  if (isNamePart(sentence, word) || (governor && apposedName(sentence, governor) === word)) return false;
  if (word.upos === "NOUN" || word.upos === "PROPN") return true;
  // _El viejo_, _los dos_, _yaşlılar_, and _el que llegó_.
  const standsAsNoun = ["ADJ", "NUM", "DET", "SYM", "X"].includes(word.upos);
  if (standsAsNoun && ARGUMENTS.has(relation(word))) return true;
  return (word.upos === "ADJ" || word.upos === "NUM") && child(sentence, word, "det") !== undefined;
}

function roleOf(sentence: Sentence, word: Word, grammar: Grammar): Role {
  const marked = grammar.markedRole(sentence, word);
  if (marked) return marked;
  const governor = parent(sentence, word);
  const shared = governor && ["conj", "appos", "flat"].includes(relation(word)) ? governor : word;
  return shared.deprel === "nmod:poss" ? "possessor" : (ROLES[relation(shared)] ?? "oblique");
}

function coordination(
  first: Mention,
  overt: ReadonlyMap<Word, Mention | undefined>,
  grammar: Grammar,
): Mention | undefined {
  const { sentence, head } = first;
  const isConjunct = (word: Word) => relation(word) === "conj" && !child(sentence, word, "cop", "nsubj");
  const others = children(sentence, head).flatMap((word) => (isConjunct(word) && overt.get(word)) || []);
  const last = others.at(-1);
  if (!last || last.head.id < head.id || first.kind === "possessive") return undefined;
  const conjunction = child(sentence, last.head, "cc");
  const sums = !conjunction || grammar.and.has(conjunction.form.toLowerCase());
  return groupMention([first, ...others], sums ? "plural" : first.number);
}
