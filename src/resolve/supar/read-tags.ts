import type { ExplainedClause } from "../../core/explanation/candidates.js";
import type { ParsedText, Sentence, Word } from "../../core/syntax.js";
import { child, predicateOf } from "../../core/tree.js";
import { NameKeys } from "../../languages/names.js";
import type { Discourse } from "../engine/discourse.js";
import { explainClauses } from "./explain-clauses.js";
import { parseSentence, type ZeroPolicy } from "./parse-sentence.js";
import { SiteBuilder } from "./sites.js";

export interface TagOptions {
  /** Whether a tree, where there is one, may say that a verb's subject follows it: _llegó Ana_. */
  readonly laterSubjects: boolean;
  /** Replaces detection, for experiments on known zeros. */
  readonly hasZero?: ZeroPolicy;
}

export function subjectAfter(sentence: Sentence, verb: Word): Word | undefined {
  const subject = child(sentence, predicateOf(sentence, verb), "nsubj", "csubj");
  return subject && subject.id > verb.id ? subject : undefined;
}

/** Finds the mentions of a Spanish text, and their places, by partial parsing. */
export function readTags({ language, text, sentences }: ParsedText, options: TagOptions): Discourse {
  const laterSubject = options.laterSubjects ? subjectAfter : () => undefined;
  const { hasZero = (sentence, verb, detected) => detected && !laterSubject(sentence, verb) } = options;
  const reading = { names: new NameKeys(language), laterSubject, utterances: 0 };
  const built = sentences.map((sentence) => {
    const { sites, mentions } = new SiteBuilder(parseSentence(sentence, hasZero), reading);
    return { sites, mentions };
  });
  const explained = new Map<Sentence, readonly ExplainedClause[]>();
  return {
    language,
    text,
    sentences: built.map(({ sites }) => sites),
    mentions: built.flatMap(({ mentions }) => mentions),
    clausesOf(sentence) {
      const clauses = explained.get(sentence) ?? explainClauses(parseSentence(sentence, hasZero));
      explained.set(sentence, clauses);
      return clauses;
    },
  };
}
