import type { MentionRole } from "../../src/analyse/model/labels.js";
import type { Person, ReferentKind } from "../../src/core/mention.js";
import type { Language, Sentence, Word } from "../../src/core/syntax.js";

export interface AnnotatedWord extends Word {
  /** The right value of each tag head that the corpus speaks of. */
  readonly labels: Readonly<Record<string, string>>;
}

export interface AnnotatedSentence extends Sentence {
  readonly words: readonly AnnotatedWord[];
}

/** A mention, at the adjacent words that may stand for it: one, or those of a name. The first is the likeliest. */
export interface AnnotatedMention {
  readonly words: readonly Word[];
  readonly role: MentionRole;
  readonly person: Person;
  /** `e1+e2` for a group whose members are named apart. */
  readonly entity: string | null;
  readonly kind?: ReferentKind | undefined;
}

export interface Coreference {
  readonly mentions: readonly AnnotatedMention[];
  /** False where only the entities that a pronoun refers to are labelled. */
  readonly complete: boolean;
  /** False where a group whose members are named apart is an entity like any other. */
  readonly marksGroups: boolean;
}

/** A training document, whichever corpus it comes from. */
export interface Annotated {
  readonly language: Language;
  readonly text: string;
  readonly scheme: number;
  readonly sentences: readonly AnnotatedSentence[];
  /** Whether its words, lemmas and trees are gold ones. */
  readonly treebank: boolean;
  readonly coreference?: Coreference;
}

/** The features that the model learns. */
export const FEATURES = [
  "Case",
  "Definite",
  "Evident",
  "Gender",
  "Mood",
  "NumType",
  "Number",
  "Number[psor]",
  "Person",
  "Person[psor]",
  "Polarity",
  "Polite",
  "Poss",
  "PrepCase",
  "PronType",
  "Reflex",
  "Tense",
  "VerbForm",
  "Voice",
  "Aspect",
  "Degree",
  "NumForm",
  "PunctSide",
  "PunctType",
  "ExtPos",
];
