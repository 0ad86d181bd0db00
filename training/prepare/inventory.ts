import {
  DROPPED_POSSESSOR,
  DROPPED_SUBJECT,
  FORMAL,
  type Labels,
  MENTION_ROLES,
  NAME_TYPE,
  PHRASE,
  PRONOUN,
  UPOS,
} from "../../src/analyse/model/labels.js";
import { lemmaRule, lexiconEntry } from "../../src/analyse/model/lemma-rules.js";
import { LANGUAGES } from "../../src/languages/registry.js";
import { type Annotated, FEATURES } from "./annotated.js";

const RAREST_TAG = 8;
const RAREST_LEMMA_RULE = 2;

function frequent(values: readonly (string | undefined)[], least: number): string[] {
  const counts = new Map<string, number>();
  for (const value of values) if (value !== undefined) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].flatMap(([value, count]) => (count >= least ? [value] : [])).sort();
}

/** The values of each head that are frequent enough to learn. */
export function collectLabels(documents: readonly Annotated[]): Labels {
  const wordsOf = (document: Annotated) => document.sentences.flatMap((sentence) => sentence.words);
  const treebanks = documents.filter((document) => document.treebank);
  const words = treebanks.flatMap(wordsOf);
  const counted = [UPOS, NAME_TYPE, ...FEATURES].map((name) => ({
    name,
    values: frequent(
      words.map((word) => word.labels[name]),
      RAREST_TAG,
    ),
  }));
  const tags = [
    ...[DROPPED_SUBJECT, DROPPED_POSSESSOR].map((name) => ({ name, values: ["1", "2", "3"] })),
    ...[PRONOUN, FORMAL].map((name) => ({ name, values: ["Yes"] })),
    { name: PHRASE, values: MENTION_ROLES.slice(0, 3) },
    ...counted,
  ].map(({ name, values }) => ({ name, values: [...new Set(["_", ...values])] }));
  const rules = treebanks.flatMap((document) =>
    wordsOf(document).map(({ form, lemma }) => lemmaRule(form, lemma, document.language)),
  );
  const relations = words.map((word) => word.deprel);
  const entries = (language: string) =>
    treebanks
      .flatMap((document) => (document.language === language ? wordsOf(document) : []))
      .filter(({ lemma, upos }) => upos !== "PROPN" && /^\p{Ll}+$/u.test(lemma))
      .map(({ lemma, upos }) => lexiconEntry(lemma, upos));
  return {
    tags,
    lexicon: Object.fromEntries(LANGUAGES.map((language) => [language, frequent(entries(language), 1)])),
    lemmaRules: frequent(rules, RAREST_LEMMA_RULE).filter((rule) => rule.split("|").length === 3),
    relations: frequent(relations, RAREST_TAG),
  };
}
