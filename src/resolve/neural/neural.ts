import type { Link } from "../../core/resolved.js";
import { LANGUAGES } from "../../languages/registry.js";
import type { Resolver } from "../resolver.js";
import { explain } from "./explain.js";
import { judge } from "./judgement.js";
import { referentKinds } from "./kinds.js";

const ALTERNATIVES = 3;
const LEAST_ALTERNATIVE = 0.01;

/** The learned resolver: it decides from the linker's pointers, and runs no network itself. */
export const neural: Resolver = {
  languages: LANGUAGES,
  needs: "model",
  resolve({ language, text, mentions }, { linked, explain: explains }) {
    if (!linked) throw new TypeError("The learned resolver was run without the model.");
    const judgement = judge(linked, language);
    const referentOf = referentKinds(linked.pointers, judgement, language);
    const links = judgement.verdicts.map((verdict): Link => {
      const { pointer, antecedent, confidence, named, parts } = verdict;
      const alternatives = named
        .filter(({ likeliest, probability }) => likeliest.mention !== antecedent && probability >= LEAST_ALTERNATIVE)
        .slice(0, ALTERNATIVES)
        .map(({ likeliest, probability }) => ({ antecedent: likeliest.mention, confidence: probability }));
      return {
        pronoun: pointer.mention,
        antecedent,
        confidence,
        alternatives,
        referent: referentOf(verdict),
        ...(parts && { parts }),
        ...(pointer.pinned && { pinned: true }),
        ...(explains && { explanation: explain(pointer, linked.pointers, text) }),
      };
    });
    return { mentions, links, chains: judgement.sets.partition(mentions), joins: judgement.joins };
  },
};
