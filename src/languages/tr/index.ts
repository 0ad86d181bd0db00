import type { LanguagePack } from "../pack.js";
import { TURKISH_CONVENTIONS } from "./abbreviations.js";
import { ANIMACY } from "./animacy.js";
import { TURKISH_GRAMMAR } from "./grammar.js";
import { citationForm, repetitionKey } from "./nouns.js";
import { TURKISH_PROFILE } from "./profile.js";
import { TURKISH_TREES } from "./trees/grammar.js";
import { wholeName } from "./wording/names.js";
import { TURKISH_WORDING } from "./wording/wording.js";

export const TURKISH: LanguagePack = {
  code: "tr",
  profile: TURKISH_PROFILE,
  conventions: TURKISH_CONVENTIONS,
  grammar: TURKISH_GRAMMAR,
  lexicon: ANIMACY,
  agreement: {
    formalAddress: false,
    // A plural may go unmarked on the verb and on the possessed noun: _Çocuklar geldi_, _onların evi_.
    mayHidePlural: ({ kind, person }) => person === 3 && (kind === "zero" || kind === "reflexive"),
  },
  naming: { citationForm, repetitionKey, wholeName, likening: /^(?:gibi|misali)$/i },
  glossing: {
    reciprocal: /^birbir/i,
    standalone: /^(?:benim|senin|onun|bizim|sizin|onların)ki/i,
    genitive: /^(?:benim|senin|onun|bizim|sizin|onların)$/i,
    determiner: /^kendi$/i,
    // _Bunu_ with nothing to name stands for what was said.
    isNeuter: ({ kind }, isKnown) => kind === "demonstrative" && !isKnown,
  },
  wording: TURKISH_WORDING,
  trees: TURKISH_TREES,
};
