// Figures 3 and 4: which verbs lack a subject before them, and why.
import type { Person } from "../../core/mention.js";
import { subjectInTree } from "../../core/tree.js";
import { toPerson } from "../../languages/features.js";
import { Tags } from "../../resolve/supar/parser/tags.js";
import { readTags } from "../../resolve/supar/read-tags.js";
import { sum } from "../counts.js";
import { type Estimate, estimate, percentage } from "./bootstrap.js";
import type { LabelledText, ZeroClass } from "./corpus.js";

export interface ClassifiedVerb {
  readonly person: Person;
  /** Present where the paper would call its subject omitted, as it does one that follows the verb. */
  readonly omitted: ZeroClass | undefined;
  readonly detected: boolean;
}

export interface VerbCount {
  readonly verbs: number;
  /** The percentage of them that SUPAR classified rightly. */
  readonly success: number;
}

type ByPerson = VerbCount & { readonly byPerson: Readonly<Record<Person, VerbCount>> };

export interface Detection {
  readonly verbs: number;
  readonly success: Estimate;
  readonly omitted: ByPerson;
  readonly notOmitted: ByPerson;
}

export function classifyVerbs({ parsed, zeros }: LabelledText): ClassifiedVerb[] {
  const { mentions } = readTags(parsed, { asPublished: true });
  const detected = new Set(mentions.filter(({ kind }) => kind === "zero").map(({ head }) => head));
  return parsed.sentences.flatMap((sentence) => {
    const tags = new Tags(sentence);
    return sentence.words
      .filter((_, at) => tags.isFinite(at))
      .map((verb) => {
        const zero = zeros.get(verb.token.start);
        const follows = (subjectInTree(sentence, verb)?.id ?? 0) > verb.id;
        const omitted = zero?.class ?? (follows ? "cataphoric" : undefined);
        return {
          person: zero?.person ?? toPerson(verb.feats.Person),
          omitted: verb.feats.Mood === "Imp" ? undefined : omitted,
          detected: detected.has(verb),
        };
      });
  });
}

const isRight = ({ omitted, detected }: ClassifiedVerb) => (omitted !== undefined) === detected;

/** `texts` holds each document's verbs. */
export function detectionTable(texts: readonly (readonly ClassifiedVerb[])[], seed: number): Detection {
  const count = (verbs: readonly ClassifiedVerb[]) => ({
    verbs: verbs.length,
    success: percentage(sum(verbs, isRight), verbs.length),
  });
  const byPerson = (verbs: readonly ClassifiedVerb[]): ByPerson => {
    const of = (person: Person) => count(verbs.filter((verb) => verb.person === person));
    return { ...count(verbs), byPerson: { 1: of(1), 2: of(2), 3: of(3) } };
  };
  const all = texts.flat();
  const right = texts.map((verbs) => sum(verbs, isRight));
  const totals = texts.map(({ length }) => length);
  return {
    verbs: all.length,
    success: estimate(right, totals, seed),
    omitted: byPerson(all.filter(({ omitted }) => omitted)),
    notOmitted: byPerson(all.filter(({ omitted }) => !omitted)),
  };
}

/** Third-person zeros by class. */
export function classTable(verbs: readonly ClassifiedVerb[]): Record<ZeroClass, number> {
  const count = (name: ZeroClass) => sum(verbs, ({ person, omitted }) => person === 3 && omitted === name);
  return { cataphoric: count("cataphoric"), exophoric: count("exophoric"), anaphoric: count("anaphoric") };
}
