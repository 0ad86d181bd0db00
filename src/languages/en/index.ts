import type { EnglishForm } from "../../core/document.js";
import { spell } from "../../core/phrase.js";
import type { TreeOnlyPack } from "../pack.js";
import { ENGLISH_TREES } from "./trees.js";

/** For the examples of Hobbs (1978) and the Penn Treebank. */
export const ENGLISH: TreeOnlyPack = {
  code: "en",
  trees: ENGLISH_TREES,
  agreement: { formalAddress: false, mayHidePlural: () => false },
  naming: {
    citationForm: (_, words) => spell(words),
    repetitionKey: (_, phrase) => (phrase.startsWith("the ") ? phrase : undefined),
  },
  englishForm: ({ head: { lemma } }) => (lemma === "i" ? "I" : (lemma as EnglishForm)),
};
