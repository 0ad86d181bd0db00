import type { ExplainedClause } from "../../core/explanation/candidates.js";
import type { Analysis, Mention } from "../../core/mention.js";
import type { ParsedText, Sentence } from "../../core/syntax.js";
import { hasTree } from "../../core/tree.js";
import { lacksSubject } from "../../languages/es/zeros.js";
import { NameKeys } from "../../languages/names.js";
import type { Discourse } from "../engine/discourse.js";
import { doubledPhrase } from "./doubling.js";
import { explainClauses } from "./explain-clauses.js";
import { parseSentence, type ZeroPolicy } from "./parse-sentence.js";
import { SiteBuilder } from "./sites.js";

export interface TagOptions {
  /** As the paper does: finds zeros by tags alone, even where there is a tree, and sees no doubled clitic. */
  readonly asPublished?: boolean;
  /** Replaces detection, for experiments on known zeros. */
  readonly hasZero?: ZeroPolicy;
}

const byTags: ZeroPolicy = (_, __, clause) => clause.needsSubject && !clause.hasSubject;

/**
 * Tags hide a subject that follows its verb or stands far from it, and take the object in _el libro que leyó_ for one.
 * So a sentence with a tree has the zeros that the model found in it, or else those that the tree shows.
 */
function byAnalysis(mentions: readonly Mention[]): ZeroPolicy {
  const found = new Set(mentions.filter(({ kind }) => kind === "zero").map(({ head }) => head));
  return (sentence, verb, clause) => {
    if (!hasTree(sentence)) return byTags(sentence, verb, clause);
    return clause.needsSubject && (mentions.length > 0 ? found.has(verb) : lacksSubject(sentence, verb));
  };
}

/** Finds the mentions of a Spanish text, and their places, by partial parsing. */
export function readTags(
  { language, text, sentences, mentions = [] }: ParsedText & Partial<Analysis>,
  options: TagOptions,
): Discourse {
  const { asPublished = false, hasZero = asPublished ? byTags : byAnalysis(mentions) } = options;
  const reading = {
    names: new NameKeys(language),
    usesTree: !asPublished,
    utterances: 0,
  };
  const built = sentences.map((sentence) => {
    const { sites, mentions: own } = new SiteBuilder(parseSentence(sentence, hasZero), reading);
    if (!asPublished) for (const site of sites) site.doubles = doubledPhrase(site);
    return { sites, own };
  });
  const explained = new Map<Sentence, readonly ExplainedClause[]>();
  return {
    language,
    text,
    sentences: built.map(({ sites }) => sites),
    mentions: built.flatMap(({ own }) => own),
    clausesOf(sentence) {
      const clauses = explained.get(sentence) ?? explainClauses(parseSentence(sentence, hasZero));
      explained.set(sentence, clauses);
      return clauses;
    },
  };
}
