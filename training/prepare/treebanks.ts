import { readFileSync } from "node:fs";
import { sentenceMentions } from "../../src/analyse/find-mentions.js";
import { anchorOf } from "../../src/analyse/model/anchors.js";
import {
  DROPPED_POSSESSOR,
  DROPPED_SUBJECT,
  NAME_TYPE,
  PHRASE,
  PRONOUN,
  SCHEMES,
  UPOS,
} from "../../src/analyse/model/labels.js";
import type { Language, NameType, Sentence, Word } from "../../src/core/syntax.js";
import { children, relation } from "../../src/core/tree.js";
import { packFor } from "../../src/languages/registry.js";
import { type ConlluDocument, readConllu } from "../../src/read/conllu/read.js";
import { type Annotated, type AnnotatedSentence, type AnnotatedWord, FEATURES } from "./annotated.js";
import { inCommonScheme } from "./turkish-scheme.js";

const NAME_TYPES: Record<string, NameType> = { p: "person", o: "organization", l: "place", a: "other" };
const UNRELATED_SENTENCES_A_DOCUMENT = 8;

function read(path: string, language: Language): ConlluDocument[] {
  return readConllu(readFileSync(path, "utf8"), { file: path, language });
}

function annotate(word: Word, extra: Record<string, string> = {}): AnnotatedWord {
  const features = Object.fromEntries(FEATURES.map((name) => [name, word.feats[name] ?? "_"]));
  return { ...word, labels: { [UPOS]: word.upos, ...features, ...extra } };
}

/** Marks the words that stand for the mentions that the product would find in this tree. */
function withMentionTags(sentence: AnnotatedSentence, language: Language, pronouns: boolean): AnnotatedSentence {
  const anchors = sentenceMentions(sentence, [], packFor(language).grammar).flatMap((each) => anchorOf(each) ?? []);
  const roles = new Map(anchors.map(({ word, role }) => [word, role]));
  const words = sentence.words.map((word) => {
    const role = roles.get(word) ?? "_";
    const tags = {
      [PHRASE]: role === "overt" ? "_" : role,
      ...(pronouns && { [PRONOUN]: role === "overt" ? "Yes" : "_" }),
    };
    return { ...word, labels: { ...word.labels, ...tags } };
  });
  return { ...sentence, words };
}

/** A treebank with tags and trees only. */
export function readTreebank(path: string, scheme: keyof typeof SCHEMES): Annotated[] {
  const language = scheme.startsWith("es") ? "es" : "tr";
  const sentences = read(path, language)
    .flatMap((document) => document.sentences)
    .map((sentence) => (language === "tr" ? inCommonScheme(sentence) : sentence))
    .map((sentence) => ({ ...sentence, words: sentence.words.map((word) => annotate(word)) }))
    .map((sentence) => withMentionTags(sentence, language, false));
  return Array.from({ length: Math.ceil(sentences.length / UNRELATED_SENTENCES_A_DOCUMENT) }, (_, index) => ({
    language,
    text: "",
    scheme: SCHEMES[scheme],
    treebank: true,
    sentences: sentences.slice(index * UNRELATED_SENTENCES_A_DOCUMENT, (index + 1) * UNRELATED_SENTENCES_A_DOCUMENT),
  }));
}

/** The finite auxiliary or copula of a predicate, or else the predicate itself. */
export function agreeingWord(sentence: Sentence, predicate: Word): Word {
  if (predicate.feats.VerbForm === "Fin") return predicate;
  const isFiniteAuxiliary = (word: Word) => ["aux", "cop"].includes(relation(word)) && word.feats.VerbForm === "Fin";
  return children(sentence, predicate).find(isFiniteAuxiliary) ?? predicate;
}

export function readAncora(path: string): { annotated: Annotated; gold: ConlluDocument }[] {
  return read(path, "es").map((gold) => {
    const persons = new Map<Word, string>();
    for (const { sentence, parent, feats } of gold.emptyNodes) {
      if (parent) persons.set(agreeingWord(sentence, parent), feats.Person ?? "3");
    }
    const labelsOf = (word: Word) => {
      const nameType = word.upos === "PROPN" ? NAME_TYPES[word.xpos?.at(-1) ?? ""] : undefined;
      const zeros = { [DROPPED_SUBJECT]: persons.get(word) ?? "_", [DROPPED_POSSESSOR]: "_" };
      return annotate(
        { ...word, ...(nameType && { nameType }) },
        { ...zeros, ...(nameType && { [NAME_TYPE]: nameType }) },
      );
    };
    const sentences = gold.sentences.map((sentence) =>
      withMentionTags({ ...sentence, words: sentence.words.map(labelsOf) }, "es", true),
    );
    return { gold, annotated: { language: "es", text: gold.text, scheme: SCHEMES.es, treebank: true, sentences } };
  });
}
