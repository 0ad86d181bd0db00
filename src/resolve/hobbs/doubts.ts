// An addition: why a proposal that is possible goes behind the others.

import { climb, type Node } from "../../core/constituents.js";
import type { HobbsDoubt, HobbsStepName } from "../../core/explanation/search.js";
import { isNounPhrase, type Mention } from "../../core/mention.js";
import { lowerCase } from "../../languages/letters.js";
import { ANIMACY } from "../../languages/tr/animacy.js";
import type { Knowledge } from "./constraints.js";

type Doubter = (candidate: Mention, referent: Mention, step: HobbsStepName) => HobbsDoubt | undefined;

export function doubterFor(at: Node, pronoun: Mention, knowledge: Knowledge): Doubter {
  if (knowledge.language === "tr") return turkishDoubter(at, pronoun, knowledge);
  // Spanish keeps the order of 1978. An English noun that is not known for a person may still be one: "the ninja".
  const isHeOrShe = knowledge.language === "en" && pronoun.gender !== null;
  return (_, referent) =>
    isHeOrShe && referent.kind !== "name" && !referent.gender && !knowledge.selection.isA(referent, "person")
      ? "thing"
      : undefined;
}

function turkishDoubter(at: Node, pronoun: Mention, { selection, isQuoted }: Knowledge): Doubter {
  const governor = lowerCase(climb(at, "NP", "S", "VP")?.x.head?.lemma ?? "", "tr");
  // "Söyledi" and "annesi" are said of people.
  const needsPerson =
    pronoun.role === "possessor"
      ? namesPerson(governor)
      : pronoun.role === "subject" && (ANIMACY.speechVerbs.has(governor) || ANIMACY.personalPredicates.has(governor));
  const takesThings = pronoun.role === "object" || pronoun.kind === "demonstrative";
  const narrated = !isQuoted(pronoun);

  function mayBeAnimate(referent: Mention): boolean {
    if (!isNounPhrase(referent) || selection.isA(referent, "person")) return true;
    if (referent.kind === "name") return referent.head.nameType !== "place";
    const lemma = lowerCase(referent.head.lemma, "tr");
    return namesPerson(lemma) || ANIMACY.animals.has(lemma) || ANIMACY.mayBePerson.test(lemma);
  }

  return (candidate, referent, step) => {
    if (narrated && isQuoted(candidate)) return "quoted";
    if (candidate.kind === "other") return "indefinite";
    // Steps 6 and 7 seek objects and possessors on purpose.
    if (step === 6 || step === 7 || mayBeAnimate(referent)) return undefined;
    const isTopic = candidate.role === "subject" && !selection.isA(referent, "date");
    return needsPerson || !(isTopic || takesThings) ? "thing" : undefined;
  };
}

function namesPerson(lemma: string): boolean {
  return ANIMACY.people.has(lemma) || ANIMACY.women.has(lemma) || ANIMACY.men.has(lemma);
}
