/** The tag heads that are not Universal Dependencies features. `_` is a value of every head. */
export const UPOS = "upos";
export const NAME_TYPE = "nameType";
export const DROPPED_SUBJECT = "droppedSubject";
export const DROPPED_POSSESSOR = "droppedPossessor";
/** Whether the word is an overt pronoun that refers to something. */
export const PRONOUN = "pronoun";
/** Whether the third-person pronoun on the word is the person addressed. */
export const FORMAL = "formal";
/** Which phrase the word stands for. Training finds mentions by it in text that has no trees. */
export const PHRASE = "phrase";

/** What the linker is told of a mention. The values of the `phrase` head are the first three. */
export const MENTION_ROLES = ["phrase", "group", "relative", "overt", "subject", "possessor"] as const;
export type MentionRole = (typeof MENTION_ROLES)[number];

/** The part of speech of a slot that holds no word, such as _los_ in _Carlos_. */
export const NO_WORD = "_";

export interface TagHead {
  readonly name: string;
  readonly values: readonly string[];
}

/** What the network's outputs mean: `labels.json` in training, and part of `model.json`. */
export interface Labels {
  /** In the order of the `tags` output. Capitalised names are features. */
  readonly tags: readonly TagHead[];
  readonly lemmaRules: readonly string[];
  /** The lemmas of each language's treebanks. */
  readonly lexicon: Readonly<Record<string, readonly string[]>>;
  readonly relations: readonly string[];
}

/** The annotation scheme that the heads follow. Other treebanks train the encoder under schemes of their own. */
export const SCHEMES = { es: 0, tr: 1, "es-other": 2, "tr-other": 3 } as const;
