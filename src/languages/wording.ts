import type { Splice } from "../core/edits.js";
import type { Gender, GrammaticalNumber, Mention } from "../core/mention.js";
import type { FollowedLink, Referent } from "../core/resolved.js";
import type { Sentence, Word } from "../core/syntax.js";

/** A noun phrase without a case ending. Its last word takes the suffix. */
export interface Nominal {
  readonly text: string;
  /** It ends in a third-person possessive suffix: _annesi_, _belediye başkanı_. */
  readonly possessed?: boolean | undefined;
  /** A suffix that the name is seen to take, which shows how it is spoken: _ın_ from _Google'ın_. */
  readonly seenSuffix?: string | undefined;
  /** The text's own, straight or curly. */
  readonly apostrophe?: string | undefined;
}

/** What is written for an entity, as it would stand in mid-sentence: _Ana_, _el alcalde_, _Ayşe'nin annesi_, _ella_. */
export interface Label extends Nominal {
  readonly kind: "name" | "description" | "pronoun";
  /** The phrase that it was taken from. */
  readonly source: Mention;
  readonly number: GrammaticalNumber | null;
  readonly gender: Gender | null;
  /** The link that gave the owner in _la madre de Ana_. */
  readonly ownerLink?: FollowedLink;
  /** The labels that a group's is made of, if no one phrase names them together. Its `source` is the first one's. */
  readonly members?: readonly Label[];
  /** Set where the name may be a common noun: _Yağmur_, _yağmur_. It is written only where both read the same. */
  readonly asNoun?: Label | undefined;
}

/** A label, and whether it holds only in its speaker's mouth (_mi madre_) or needs an owner (_su madre_). */
export interface Description extends Label {
  readonly owner?: "speaker" | "other" | undefined;
}

/** Whether a phrase is a name or a common noun. */
export type Reading = "name" | "noun" | "either";

/** A pronoun to be spelled out. */
export interface Site {
  readonly pronoun: Mention;
  readonly label: Label;
  readonly referent: Referent;
  /** The stretch of direct speech that a word is in, or 0. */
  readonly quotation: (sentence: Sentence, word: Word) => number;
}

/** How one language names entities and fits the names in. Each gives nothing where the result would be doubtful. */
export interface Wording {
  /** The default, at which nine names in ten are right on every development set: `npm run bench:rewrite`. */
  readonly minConfidence: number;
  /** Articles, titles and the like, in lower case: they do not tell one label from another. */
  readonly minorWords: RegExp;
  /** Whether a word not tagged as a name has its capital anywhere. `isProper`: the text writes it so in mid-sentence. */
  keepsCapital(word: Word, isProper: boolean, next: Word | undefined): boolean;
  /** What the grammar says of a one-word phrase whose capital may be only its sentence's. */
  readingOf?(phrase: Mention): Reading | undefined;
  /** A name or noun phrase in short. */
  describe(phrase: Mention): Description | undefined;
  /** _La madre de Ana_; _su madre_ where the sentence mentions the owner; _la madre_ where the owner is not known. */
  withOwner(owned: Label, owner: Label | "present" | undefined): Label | undefined;
  /** _Ana e Isabel_. */
  coordinate(members: readonly Label[]): Pick<Label, keyof Nominal>;
  /** The subject pronoun for a referent. */
  pronounFor(pronoun: Mention, referent: Referent): string | undefined;
  /** Whether a clause ends from the pronoun's on and before the subject's. The name then goes in the first. */
  endsClauseBefore?(pronoun: Mention, subject: Mention, quotation: Site["quotation"]): boolean;
  /** What parts a subject from a label that is put straight after it: _Selim, Ayşe'yi aradı_. */
  readonly afterSubject?: string;
  /** The changes, without capitals, that put the label in. */
  splices(site: Site): Splice[] | undefined;
}
