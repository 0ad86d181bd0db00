import { firstNameGender } from "../../features.js";
import { lowerCase } from "../../letters.js";
import { type Draft, isCoordination, isNull, nullPronoun, type TreeGrammar } from "../../tree-grammar.js";
import { pronoun } from "../pronouns.js";
import {
  isFiniteVerb,
  isPossessed,
  possessorAgreement,
  readNoun,
  subjectAgreement,
  THIRD_SINGULAR,
} from "./suffixes.js";

const PRONOUN =
  /^(o|[bş]u|(o|[bş]u)n(u|un|a|da|dan|unla|lar.*)|kendi.*|birbir.*|[bs]en(i[mn]?|de|den)?|[bs]ana|[bs]iz(i[mn]?|e|de|den)?)$/;
const POSSESSIVE = /^((o|[bş]u)n(un|ların)|kendi|kendi(si|leri)?nin|benim|senin|bizim|sizin)$/;
const PRONOUN_CASES = { acc: /n(u|ları)$|^kendi.*ni$/, gen: /n(un|ların)$|^kendi.*nin$/ };

export const TURKISH_TREES: TreeGrammar = {
  language: "tr",
  // In capitals, NP-LOC is a Penn function tag.
  telltaleLabel: /^NP.*[-_](nom|acc|gen|dat|loc|abl|ins)/,
  possessorCase: "gen",
  determiners: new Set(["bu", "şu", "o", "bir"]),
  seemsName: () => false,
  zeroAgreement({ form }, role, possessedCase) {
    const written = lowerCase(form, "tr");
    if (role === "possessor") return possessorAgreement(written, possessedCase);
    return role === "subject" ? subjectAgreement(written) : THIRD_SINGULAR;
  },
  conjunctions: new Set(["ve", "ile"]),
  isPronoun: (form) => PRONOUN.test(lowerCase(form, "tr")),
  isPossessive: (form) => POSSESSIVE.test(lowerCase(form, "tr")),
  pronoun,

  // Turkish phrases end in their heads, but a subject may follow the verb.
  headChild: ({ category }, children) =>
    (category === "S" || category === "VP"
      ? children.findLast((child) => child.category === "VP" || child.tag.startsWith("V"))
      : undefined) ?? children.at(-1),

  complete(phrase) {
    if (phrase.category === "NP") phrase.case ??= unwrittenCase(phrase);
    for (const child of phrase.children) {
      const isLargest = phrase.headChild !== child || !isNominal(phrase) || isCoordination(phrase, TURKISH_TREES);
      if (child.category === "NP" && isLargest && lacksPossessor(child)) child.children.unshift(nullPronoun(child));
    }
    if (phrase.category === "S" && lacksSubject(phrase)) {
      const subject: Draft = { label: "NP-nom", tag: "NP", category: "NP", case: "nom", children: [], parent: phrase };
      subject.children.push(nullPronoun(subject));
      phrase.children.unshift(subject);
    }
  },

  readNoun(phrase, head) {
    const { lemma, plural, possessed } = readNoun(
      head.lemma,
      phrase.case ?? "nom",
      modifiersOf(phrase).some(isPossessor),
    );
    const inCase = (phrase.case ?? "nom").replace(/^./, (initial) => initial.toUpperCase());
    head.lemma = lemma;
    head.feats = { Case: inCase, Number: plural ? "Plur" : "Sing", ...(possessed && { "Person[psor]": "3" }) };
    const gender = head.upos === "PROPN" ? firstNameGender(head.form) : null;
    if (head.upos === "PROPN" && !gender && phrase.case === "loc") head.nameType = "place";
    return { person: 3, number: plural ? "plural" : "singular", gender };
  },
};

const isNominal = ({ category }: Draft) => category === "NP" || category === "Nbar";

/** The figures leave the case off a subject. */
function unwrittenCase({ head, headChild }: Draft): string {
  const form = head?.lemma ?? "";
  const shown = PRONOUN.test(form) && Object.entries(PRONOUN_CASES).find(([, ending]) => ending.test(form));
  return shown ? shown[0] : (headChild?.case ?? "nom");
}

/** What stands beside the head, at every level of a noun phrase. */
function modifiersOf(phrase: Draft): Draft[] {
  const beside = phrase.children.filter((child) => child !== phrase.headChild);
  return phrase.headChild ? [...beside, ...modifiersOf(phrase.headChild)] : beside;
}

function isPossessor(node: Draft): boolean {
  return isNull(node) || node.case === "gen" || !node.head || POSSESSIVE.test(node.head.lemma);
}

function lacksPossessor(phrase: Draft): boolean {
  const { head } = phrase;
  if (!head || PRONOUN.test(head.lemma) || isCoordination(phrase, TURKISH_TREES)) return false;
  // A bare noun before the suffix makes a compound: "okul bahçesi".
  const makesCompound = (node: Draft) => node.case === "nom" || /^(N|NOUN|NBAR)$/.test(node.tag);
  if (modifiersOf(phrase).some((node) => isPossessor(node) || makesCompound(node))) return false;
  let leaf = phrase;
  while (leaf.headChild) leaf = leaf.headChild;
  return leaf.words?.length === 1 && isPossessed(head.lemma, phrase.case ?? "nom");
}

function lacksSubject({ children, head, headChild }: Draft): boolean {
  const isSubject = (child: Draft) => ["nom", "gen"].includes(child.case ?? "") || child.category === "S";
  return headChild?.category === "VP" && !children.some(isSubject) && isFiniteVerb(head?.lemma ?? "");
}
