import type { LanguagePack } from "../pack.js";
import { SPANISH_CONVENTIONS } from "./abbreviations.js";
import { ANIMACY } from "./animacy.js";
import { SPANISH_GRAMMAR } from "./grammar.js";
import { isNeuterLo } from "./neuter.js";
import { citationForm, repetitionKey } from "./nouns.js";
import { SPANISH_PROFILE } from "./profile.js";
import { wholeName } from "./wording/names.js";
import { SPANISH_WORDING } from "./wording/wording.js";

export const SPANISH: LanguagePack = {
  code: "es",
  profile: SPANISH_PROFILE,
  conventions: SPANISH_CONVENTIONS,
  grammar: SPANISH_GRAMMAR,
  lexicon: ANIMACY,
  agreement: { formalAddress: true, mayHidePlural: () => false },
  naming: { citationForm, repetitionKey, wholeName, likening: /^(?:como|cual)$/i },
  glossing: { standalone: /^(?:[st]uy|m[ií])[oa]s?$/i, determiner: /^(?:su|mi|tu)s?$/i, isNeuter: isNeuterLo },
  wording: SPANISH_WORDING,
};
