import { type Gender, isNounPhrase, type Mention } from "../../core/mention.js";
import { nameWords } from "../../core/phrase.js";
import type { Language, Sentence, Word } from "../../core/syntax.js";
import { child, children, parent, predicateOf, relation } from "../../core/tree.js";
import { firstNameGender, toGender } from "../../languages/features.js";
import { lemmaOf, sexOfNoun } from "../../languages/listed-nouns.js";
import { packFor } from "../../languages/registry.js";

/** What one mention tells. */
export interface Clue {
  /** `likely` clues count only where no sure one does: a firm may think, and an unlisted noun may be a person. */
  readonly kind?: "person" | "thing" | "animal" | "likely person" | "likely thing" | undefined;
  readonly sex?: Gender | null | undefined;
}

export function phraseClue(mention: Mention, language: Language): Clue {
  if (mention.conjuncts) return {};
  const { sentence, head, kind, gender } = mention;
  if (kind !== "name") return nounClue(sentence, head, gender, language);
  const name = nameWords(sentence, head);
  const titled = [...name, ...titlesOf(mention, name)].map((word) => sexOfNoun(word, language)).find(Boolean);
  const sex = titled ?? firstNameGender(name[0]?.form ?? "");
  const { things, surelyThing } = packFor(language).lexicon;
  const isInstitution = (word: Word) =>
    things.has(lemmaOf(word, language)) || surelyThing.test(lemmaOf(word, language));
  if (head.nameType === "person" || (sex && !head.nameType)) return { kind: "person", sex: sex ?? gender };
  // _Victoria_ may be a town, and a tagger may take a rare first name for one.
  if (sex && name.length <= 2 && !child(sentence, head, "det")) return { sex };
  if (head.nameType === "organization" || name.some(isInstitution)) return { kind: "thing" };
  return head.nameType ? { kind: "likely thing" } : { sex: gender };
}

/** The nouns that touch a name and stand for the same person: _doña Sol_, _Deniz teyze_, but not _Ali'nin annesi_. */
function titlesOf({ sentence, head }: Mention, name: readonly Word[]): Word[] {
  const neighbours = [sentence.words[(name[0] as Word).id - 2], sentence.words[(name.at(-1) as Word).id]];
  const isBound = (word: Word, to: Word) =>
    word.head === to.id && ["appos", "flat", "compound"].includes(relation(word));
  // Whatever the tree says, _Bey_ and _Hanım_ belong to the name before them.
  const isTitle = (word: Word) => word.id > head.id && /^(Bey|Hanım)/.test(word.form);
  return neighbours.flatMap((word) =>
    word && (isBound(word, head) || isBound(head, word) || isTitle(word)) ? [word] : [],
  );
}

function nounClue(sentence: Sentence, noun: Word, gender: Gender | null, language: Language): Clue {
  const { people, epicenes, animals, things, surelyThing, mayBePerson, sexModifier } = packFor(language).lexicon;
  const lemma = lemmaOf(noun, language);
  // _La periodista_ shows its gender only in the article; _kız kardeşi_ in the noun before.
  const article = children(sentence, noun).find((word) => relation(word) === "det" && word.feats.Gender)?.feats.Gender;
  const before = sentence.words[noun.id - 2];
  const isModifier = before?.head === noun.id && sexModifier?.test(before.form);
  const marked = toGender(article) ?? gender;
  const sex = sexOfNoun(noun, language);
  if (sex) return { kind: "person", sex: article ? marked : sex };
  if (people.has(lemma)) return { kind: "person", sex: isModifier ? sexOfNoun(before, language) : marked };
  if (epicenes.has(lemma)) return { kind: "person" };
  if (animals.has(lemma)) return { kind: "animal" };
  if (things.has(lemma) || surelyThing.test(lemma)) return { kind: "thing" };
  return noun.upos !== "NOUN" || mayBePerson.test(lemma) ? { sex: marked } : { kind: "likely thing" };
}

export function pronounClue({ kind, role, person, formal, gender, head, sentence }: Mention): Clue {
  if (isNounPhrase({ kind }) || kind === "relative" || kind === "other") return {};
  // A language that marks gender keeps _él_ and _ella_ as subjects for people, and _lo_ may be neuter.
  const isPersonal = gender !== null && kind === "personal" && (role === "subject" || !!child(sentence, head, "case"));
  const sex = head.form.toLowerCase() === "lo" ? null : gender;
  return { kind: person !== 3 || formal || isPersonal ? "likely person" : undefined, sex };
}

export function predicateClue({ kind, role, head, sentence }: Mention, language: Language): Clue {
  const verb = kind === "zero" ? predicateOf(sentence, head) : parent(sentence, head);
  if (!verb) return {};
  const lemma = lemmaOf(verb, language);
  const { personalPredicates } = packFor(language).lexicon;
  if (role === "possessor") {
    // Only a person has a mother or a husband.
    return sexOfNoun(kind === "zero" ? head : verb, language) ? { kind: "likely person" } : {};
  }
  if (role !== "subject") return {};
  // _Es mi hermana_, _öğretmendi_.
  if (verb.upos === "NOUN" && !child(sentence, verb, "case")) {
    const clue = nounClue(sentence, verb, toGender(verb.feats.Gender), language);
    if (clue.kind === "person") return { kind: "likely person", sex: clue.sex };
  }
  return personalPredicates.has(lemma) ? { kind: "likely person" } : {};
}

/** _La víctima fue hallada_ agrees with the noun, and may be a man. */
export function isEpicene({ head }: Mention, language: Language): boolean {
  return packFor(language).lexicon.epicenes.has(lemmaOf(head, language));
}
