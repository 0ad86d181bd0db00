import type { EnglishForm } from "../core/document.js";
import type { Mention } from "../core/mention.js";
import type { Language, TreeLanguage, Word } from "../core/syntax.js";
import type { AnimacyWords } from "./animacy.js";
import type { Conventions } from "./conventions.js";
import type { Grammar } from "./grammar.js";
import type { OwnProfile } from "./profile.js";
import type { TreeGrammar } from "./tree-grammar.js";
import type { Wording } from "./wording.js";

/** All that the rest of the program knows of a language. */
export interface LanguagePack extends CommonPack {
  /** Its BCP 47 tag, which also selects the rules for upper and lower case. */
  readonly code: Language;
  readonly profile: OwnProfile;
  readonly conventions: Conventions;
  readonly grammar: Grammar;
  readonly lexicon: AnimacyWords;
  readonly glossing: Glossing;
  readonly wording: Wording;
}

/** A language that is read only as bracketed trees. */
export interface TreeOnlyPack extends CommonPack {
  readonly code: TreeLanguage;
  readonly trees: TreeGrammar;
  englishForm(pronoun: Mention): EnglishForm;
}

export interface CommonPack {
  readonly agreement: AgreementRules;
  readonly naming: Naming;
  readonly trees?: TreeGrammar;
}

/** Where a pronoun's form may differ from its referent's. */
export interface AgreementRules {
  /** Whether a third-person form may stand for the addressee: _usted_. */
  readonly formalAddress: boolean;
  /** Whether the pronoun may be singular in form for a plural referent: _Çocuklar geldi_. */
  mayHidePlural(pronoun: Mention): boolean;
}

export interface Naming {
  /** The words of a name or noun phrase, uninflected. `owner` names its possessor, where a pronoun stands for that. */
  citationForm(mention: Mention, words: readonly Word[], owner: string | undefined): string;
  /** A name with the titles that belong to it, where the tree may have left them out: _doña Inés_, _Nihat Bey_. */
  wholeName?(mention: Mention): readonly Word[];
  /** The words that make a phrase a simile: _como Nancy_, _Nancy gibi_. */
  readonly likening?: RegExp;
  /** Noun phrases with one key corefer; one that may bring in something new has none. `phrase` is in lower case. */
  repetitionKey(mention: Mention, phrase: string): string | undefined;
}

/** What a pronoun's own form says about the English one that translates it. */
export interface Glossing {
  /** "Each other". */
  readonly reciprocal?: RegExp;
  /** "Hers", wherever it stands: _suyo_, _onunki_. */
  readonly standalone?: RegExp;
  /** "Hers" as a predicate: _bu kitap onun_. */
  readonly genitive?: RegExp;
  /** Never a phrase by itself: _su_, _kendi evi_. */
  readonly determiner?: RegExp;
  /** Whether it stands for something said or done. `isKnown` is false when the text names no person or thing for it. */
  isNeuter(pronoun: Mention, isKnown: boolean): boolean;
}
