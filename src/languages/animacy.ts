/** What tells people from things, and women from men, in one language. Words are lemmas in lower case. */
export interface AnimacyWords {
  /** Kinship words, titles and other nouns that name only one sex. */
  readonly women: ReadonlySet<string>;
  readonly men: ReadonlySet<string>;
  /** Nouns for people, whose grammatical gender, if they have one, is the person's. */
  readonly people: ReadonlySet<string>;
  /** Nouns for people of either sex, whatever their article: _la víctima_. */
  readonly epicenes: ReadonlySet<string>;
  /** _It_, unless they have a name or speak. */
  readonly animals: ReadonlySet<string>;
  /** Institutions and the like, which stay things even when they speak or decide. */
  readonly things: ReadonlySet<string>;
  /** Endings that only nouns for things have. */
  readonly surelyThing: RegExp;
  /** The dictionary forms that a written noun may have, for when its lemma is wrong. */
  stems(form: string): string[];
  /** Unlisted nouns that may well name a person. Any other is a thing unless something says otherwise. */
  readonly mayBePerson: RegExp;
  /** Words that give the noun after them a sex: _kız kardeş_. */
  readonly sexModifier?: RegExp;
  /** Verbs and adjectives that are said of people. */
  readonly personalPredicates: ReadonlySet<string>;
  /** Verbs whose subject speaks a quotation. */
  readonly speechVerbs: ReadonlySet<string>;
}

/** Whether the lists have the noun as one for a person. */
export const namesPerson = ({ people, women, men }: AnimacyWords, noun: string): boolean =>
  people.has(noun) || women.has(noun) || men.has(noun);
