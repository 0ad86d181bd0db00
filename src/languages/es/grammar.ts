import type { Grammar } from "../grammar.js";
import { canDetach, detach, possibleAttachedWords } from "./clitics.js";
import { nounAgreement } from "./nouns.js";
import { pronoun } from "./pronouns.js";
import { CLITICS, INDEFINITE_DETERMINERS } from "./words.js";
import { zeroAgreement, zeros } from "./zeros.js";

export const SPANISH_GRAMMAR: Grammar = {
  pronoun,
  nounAgreement,
  zeroAgreement,
  zeros,
  markedRole: (_, word) => (word.upos === "PRON" && CLITICS.has(word.form.toLowerCase()) ? "object" : undefined),
  and: new Set(["y", "e", "ni", "como"]),
  indefinites: INDEFINITE_DETERMINERS,
  zeroRoles: ["subject"],
  beforeVerb: /(?<=((?<![\p{L}\p{M}])(?:no )?(?:(?:[mts]e|n?os|l[aeo]s?) ){0,3}))/iuy,
  attachedWords: { possible: possibleAttachedWords, canDetach, detach },
};
