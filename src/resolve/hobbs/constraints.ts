// Why a proposal is turned down.

import { climb, type Node, nounPhrasesBelow, subjectOf } from "../../core/constituents.js";
import type { HobbsStep } from "../../core/explanation/search.js";
import type { Mention } from "../../core/mention.js";
import type { AnyLanguage } from "../../core/syntax.js";
import { requiredNumber } from "../../languages/agreement.js";
import type { Selection } from "./selection.js";

export type Objection = Pick<HobbsStep, "rejected" | "selection">;

export interface Knowledge {
  readonly language: AnyLanguage;
  readonly asPublished: boolean;
  readonly selection: Selection;
  /** The end of a mention's chain of links: itself for a noun phrase, nothing for a pronoun not yet resolved. */
  referentOf(mention: Mention): Mention | undefined;
  sameEntity(a: Mention, b: Mention): boolean;
  isQuoted(mention: Mention): boolean;
}

/** Returns the test for one pronoun's proposals. It remembers what passed, so that no referent passes twice. */
export function judgeFor(
  at: Node,
  pronoun: Mention,
  { language, asPublished, selection, referentOf, sameEntity }: Knowledge,
): (candidate: Mention) => Objection | undefined {
  const verb = climb(at, "NP", "S", "VP")?.x.head;
  const constraints = selection.constraintsOn(pronoun.role, verb);
  const disjoint = asPublished ? [] : disjointFrom(at, pronoun, language).flatMap((other) => referentOf(other) ?? []);
  const possessed = pronoun.role === "possessor" ? climb(at, "NP")?.x.mention : undefined;
  const number = requiredNumber(pronoun, language);
  const accepted: Mention[] = [];

  return (candidate) => {
    if (candidate.person !== 3) return { rejected: "person" };
    const referent = referentOf(candidate);
    if (!referent) return { rejected: "unresolved" };
    if (referent === possessed) return { rejected: "circular" };
    if (number && referent.number && referent.number !== number) return { rejected: "number" };
    if (pronoun.gender && [candidate, referent].some(({ gender }) => gender && gender !== pronoun.gender)) {
      return { rejected: "gender" };
    }
    if (disjoint.some((other) => sameEntity(other, referent))) return { rejected: "disjoint" };
    for (const { rejects } of constraints) {
      const name = rejects.find((className) => selection.isA(referent, className));
      if (verb && name) return { rejected: "selection", selection: { class: name, verb: verb.form } };
    }
    if (language === "en" && !animacyAgrees(pronoun, referent, selection)) return { rejected: "animacy" };
    if (accepted.some((other) => sameEntity(other, referent))) return { rejected: "repeated" };
    accepted.push(referent);
    return undefined;
  };
}

/** _He_ and _she_ are people and _it_ is not; _they_ may be either. */
function animacyAgrees(pronoun: Mention, referent: Mention, selection: Selection): boolean {
  if (pronoun.number === "plural") return true;
  const person = referent.gender !== null || selection.isA(referent, "person");
  if (pronoun.gender === null) return !person;
  return person || !["date", "place", "fixed"].some((name) => selection.isA(referent, name));
}

/**
 * An addition. The searches pass over the other arguments of a pronoun's clause, but may meet the same entity again further back:
 * "Ali geldi. Ali onu gördü."
 */
function disjointFrom(at: Node, pronoun: Mention, language: AnyLanguage): Mention[] {
  if (pronoun.kind === "reflexive") return [];
  if (pronoun.role === "possessor") {
    // "Ahmet onun annesini sever" is about another's mother.
    const clause = language === "tr" && pronoun.kind !== "zero" ? climb(at, "S")?.x : undefined;
    const subject = clause && subjectOf(clause)?.mention;
    return subject ? [subject] : [];
  }
  const domain = climb(at, "NP", "S")?.x;
  if (domain?.category !== "S") return [];
  const others = nounPhrasesBelow(domain, { stopAt: ["NP", "S"] }).flatMap(({ mention }) =>
    // A predicate is its subject: "Ø Ali'ydi".
    mention && mention !== pronoun && (mention.kind === "zero" || mention.head !== domain.head) ? [mention] : [],
  );
  if (pronoun.role === "subject") return others.filter((other) => other !== subjectOf(domain, at)?.mention);
  // A Spanish clitic may double its object: "A Ana le gusta".
  return language === "es" ? others.filter(({ role }) => role === "subject") : others;
}
