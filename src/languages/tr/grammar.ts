import type { Role } from "../../core/mention.js";
import type { Sentence, Word } from "../../core/syntax.js";
import { parent, relation } from "../../core/tree.js";
import type { Grammar } from "../grammar.js";
import { inflectedWord, nounAgreement } from "./nouns.js";
import { pronoun } from "./pronouns.js";
import { isNominalisedVerb, zeroAgreement, zeros } from "./zeros.js";

function markedRole(sentence: Sentence, word: Word): Role | undefined {
  const marked = inflectedWord(sentence, word).feats.Case;
  if (marked === "Acc") return "object";
  if (marked !== "Gen" || !["nmod", "nsubj"].includes(relation(word))) return undefined;
  // _Ali'nin geldiğini duydum_: the subject of a nominalised clause.
  const governor = parent(sentence, word);
  return relation(word) === "nsubj" || (governor && isNominalisedVerb(governor)) ? "subject" : "possessor";
}

export const TURKISH_GRAMMAR: Grammar = {
  pronoun,
  nounAgreement,
  zeroAgreement,
  zeros,
  markedRole,
  and: new Set(["ve", "ile", "hem"]),
  indefinites: new Set(["bir"]),
  zeroRoles: ["subject", "possessor"],
};
