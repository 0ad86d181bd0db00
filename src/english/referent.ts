import { type Gender, type GrammaticalNumber, isNounPhrase, type Mention } from "../document/mention.js";
import { nameWords } from "../document/phrase.js";
import type { Chain } from "../document/resolved.js";
import type { Language, Sentence, Word } from "../document/syntax.js";
import { child, children, parent, predicateOf, relation } from "../document/tree.js";
import type { AnimacyWords } from "../languages/animacy.js";
import { ANIMACY as SPANISH } from "../languages/es/animacy.js";
import { firstNameGender, toGender } from "../languages/features.js";
import { lowerCase } from "../languages/letters.js";
import { ANIMACY as TURKISH } from "../languages/tr/animacy.js";

/** What the text tells of an entity; `null` where it tells nothing, or both ways. */
export interface Referent {
  readonly isPerson: boolean | null;
  /** A person's sex, not a noun's class: none for _la víctima_ or _la mesa_. */
  readonly sex: Gender | null;
  readonly number: GrammaticalNumber | null;
}

/** What one mention tells. A `hint` of a person counts only where no noun says otherwise: firms also speak. */
interface Clue {
  readonly kind?: "person" | "thing" | "animal" | "hint" | undefined;
  readonly sex?: Gender | null | undefined;
}

const WORDS: Readonly<Record<Language, AnimacyWords>> = { es: SPANISH, tr: TURKISH };
const referents = new WeakMap<Chain, Referent>();

/** Gathers the clues from all of an entity's mentions. */
export function referentOf(chain: Chain, language: Language): Referent {
  const referent = referents.get(chain) ?? weigh(chain.mentions, language);
  referents.set(chain, referent);
  return referent;
}

function weigh(mentions: readonly Mention[], language: Language): Referent {
  const phrases = mentions.filter(isNounPhrase);
  const nouns = phrases.map((phrase) => phraseClue(phrase, language));
  const others = mentions.flatMap((mention) => [pronounClue(mention, language), predicateClue(mention, language)]);
  const clues = [...nouns, ...others];
  const has = (kind: Clue["kind"]) => clues.some((clue) => clue.kind === kind);
  const byNouns = prevailing(nouns.map(({ kind }) => (kind === "person" || kind === "thing" ? kind : null)));
  const isNamed = phrases.some(({ kind }) => kind === "name");
  const seemsPerson = has("animal") ? isNamed : has("hint") && !has("thing") ? true : null;
  const isPerson = byNouns ? byNouns === "person" : seemsPerson;
  // _La víctima fue hallada_ agrees with the noun, and may be a man.
  const agreesWithNoun = phrases.some(({ head }) => WORDS[language].epicenes.has(lemmaOf(head, language)));
  const sexes = (from: readonly Clue[]) => prevailing(from.map(({ sex }) => sex));
  return {
    isPerson,
    sex: isPerson ? (sexes(nouns) ?? (agreesWithNoun ? null : sexes(clues))) : null,
    number: prevailing(phrases.map(({ number }) => number)) ?? prevailing(mentions.map(({ number }) => number)),
  };
}

/** The value that has two thirds of the votes. */
function prevailing<T>(votes: readonly (T | null | undefined)[]): T | null {
  const cast = votes.filter((vote) => vote !== null && vote !== undefined);
  return (
    [...new Set(cast)].find((value) => 3 * cast.filter((vote) => vote === value).length >= 2 * cast.length) ?? null
  );
}

const lemmaOf = ({ lemma, form }: Word, language: Language) =>
  lowerCase(lemma === "_" ? form : lemma, language).replace(/['’].*/, "");

function sexOfNoun(word: Word | undefined, language: Language): Gender | null {
  if (!word) return null;
  // A treebank may give _señor_ as the lemma of _señora_.
  const spellings = [lowerCase(word.form, language), lemmaOf(word, language)];
  const { women, men } = WORDS[language];
  if (spellings.some((noun) => women.has(noun))) return "feminine";
  return spellings.some((noun) => men.has(noun)) && word.feats.Gender !== "Fem" ? "masculine" : null;
}

function phraseClue(mention: Mention, language: Language): Clue {
  if (mention.conjuncts) return {};
  const { sentence, head, kind, gender } = mention;
  if (kind !== "name") return nounClue(sentence, head, gender, language);
  if (head.nameType === "organization" || head.nameType === "place") return { kind: "thing" };
  const name = nameWords(sentence, head);
  const titled = [...name, ...titlesOf(mention, name)].map((word) => sexOfNoun(word, language)).find(Boolean);
  const sex = titled ?? firstNameGender(name[0]?.form ?? "");
  if (head.nameType === "other") return sex ? { sex } : { kind: "thing" };
  return sex || head.nameType === "person" ? { kind: "person", sex: sex ?? gender } : { sex: gender };
}

/** The nouns that touch a name and stand for the same person: _doña Sol_, _Deniz teyze_, but not _Ali'nin annesi_. */
function titlesOf({ sentence, head }: Mention, name: readonly Word[]): Word[] {
  const neighbours = [sentence.words[(name[0] as Word).id - 2], sentence.words[(name.at(-1) as Word).id]];
  const isBound = (word: Word, to: Word) =>
    word.head === to.id && ["appos", "flat", "compound"].includes(relation(word));
  return neighbours.flatMap((word) => (word && (isBound(word, head) || isBound(head, word)) ? [word] : []));
}

function nounClue(sentence: Sentence, noun: Word, gender: Gender | null, language: Language): Clue {
  const { people, epicenes, animals, mayBePerson } = WORDS[language];
  const lemma = lemmaOf(noun, language);
  // _La periodista_ shows its gender only in the article; _kız kardeşi_ in the noun before.
  const article = children(sentence, noun).find((word) => relation(word) === "det" && word.feats.Gender)?.feats.Gender;
  const before = sentence.words[noun.id - 2];
  const isModifier = language === "tr" && before?.head === noun.id && /^(kız|erkek|kadın|bayan)$/i.test(before.form);
  const marked = toGender(article) ?? gender;
  const sex = sexOfNoun(noun, language);
  if (sex) return { kind: "person", sex: language === "es" && article ? marked : sex };
  if (people.has(lemma)) return { kind: "person", sex: isModifier ? sexOfNoun(before, language) : marked };
  if (epicenes.has(lemma)) return { kind: "person" };
  if (animals.has(lemma)) return { kind: "animal" };
  return noun.upos !== "NOUN" || mayBePerson.test(lemma) ? { sex: marked } : { kind: "thing" };
}

function pronounClue({ kind, role, person, formal, gender, head, sentence }: Mention, language: Language): Clue {
  if (isNounPhrase({ kind }) || kind === "relative" || kind === "other") return {};
  // Spanish keeps _él_ and _ella_ as subjects for people, and _lo_ may be neuter.
  const isPersonal =
    language === "es" && kind === "personal" && (role === "subject" || !!child(sentence, head, "case"));
  const sex = head.form.toLowerCase() === "lo" ? null : gender;
  return { kind: person !== 3 || formal || isPersonal ? "hint" : undefined, sex };
}

function predicateClue({ kind, role, head, sentence }: Mention, language: Language): Clue {
  const verb = kind === "zero" ? predicateOf(sentence, head) : parent(sentence, head);
  if (!verb) return {};
  const lemma = lemmaOf(verb, language);
  const { personalPredicates } = WORDS[language];
  if (role === "possessor") {
    // Only a person has a mother or a husband.
    return sexOfNoun(kind === "zero" ? head : verb, language) ? { kind: "hint" } : {};
  }
  if (role !== "subject") return {};
  // _Es mi hermana_, _öğretmendi_.
  if (verb.upos === "NOUN" && !child(sentence, verb, "case")) {
    const clue = nounClue(sentence, verb, toGender(verb.feats.Gender), language);
    if (clue.kind === "person") return { kind: "hint", sex: clue.sex };
  }
  return personalPredicates.has(lemma) ? { kind: "hint" } : {};
}
