import type { Mention } from "../../src/core/mention.js";
import type { Language, Sentence, Word } from "../../src/core/syntax.js";

export interface AnnotatedWord extends Word {
  /** The right value of each tag head that the corpus speaks of. */
  readonly labels: Readonly<Record<string, string>>;
}

export interface AnnotatedSentence extends Sentence {
  readonly words: readonly AnnotatedWord[];
}

export interface Coreference {
  readonly mentions: readonly Mention[];
  readonly entities: ReadonlyMap<Mention, string>;
  /** False where only the entities that a pronoun refers to are labelled. */
  readonly complete: boolean;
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
