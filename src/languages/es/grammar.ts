import type { Grammar } from "../grammar.js";
import { citationForm, nounAgreement } from "./nouns.js";
import { pronoun } from "./pronouns.js";
import { spellingReader } from "./spelling.js";
import { settlesZero, zeroAgreement, zeros } from "./zeros.js";

const CLITIC = /^(l[aeo]s?|[mts]e|nos|os)$/i;

export const SPANISH: Grammar = {
  pronoun,
  nounAgreement,
  zeroAgreement,
  zeros,
  settlesZero,
  spellingReader,
  markedRole: (_, word) => (word.upos === "PRON" && CLITIC.test(word.form) ? "object" : undefined),
  and: new Set(["y", "e", "ni", "como"]),
  citationForm,
};
