import { groupBy } from "../../core/group-by.js";
import type { Analysis } from "../../core/mention.js";
import { entityProbability, judge } from "../neural/judgement.js";
import type { Resolution, Resolver, ResolverContext } from "../resolver.js";
import { treeFromDependencies } from "./from-dependencies.js";
import { resolveForest } from "./resolve.js";

const LANGUAGES = ["es", "tr"];

/** Hobbs's search: Tüfekçi and Kılıçaslan's steps for Turkish, and the original ones for Spanish. */
export const hobbs: Resolver = {
  languages: LANGUAGES,
  needs: "trees",
  resolve: (analysis, { explain, settings }) => resolveAnalysis(analysis, { explain, settings }),
};

/** The same proposals, among which the learned model chooses. */
export const hobbsRanked: Resolver = { languages: LANGUAGES, needs: "model", resolve: resolveAnalysis };

function resolveAnalysis({ language, text, sentences, mentions }: Analysis, context: ResolverContext): Resolution {
  const bySentence = groupBy(mentions, ({ sentence }) => sentence.index);
  const trees = sentences.map((sentence) =>
    treeFromDependencies(sentence, bySentence.get(sentence.index) ?? [], language),
  );
  return resolveForest(
    { language, text, sentences, trees, mentions },
    context,
    context.linked && entityProbability(judge(context.linked, language)),
  );
}
