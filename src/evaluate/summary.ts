import type { CoreferenceCounts } from "./coreference.js";
import { addCounts, type Counts, type Score, toScore } from "./counts.js";
import {
  addresseeCounts,
  type Calibration,
  calibration,
  detectionCounts,
  rightNameCounts,
  speakerCounts,
} from "./pronoun-counts.js";
import type { Outcome } from "./right-name.js";
import type { DocumentScore } from "./score.js";
import type { SyntaxMeasure } from "./syntax.js";

/** The JSON output of `prodrop eval`. A measure is missing when no gold document is annotated for it. */
export interface Summary extends Partial<Record<keyof CoreferenceCounts | SyntaxMeasure, Score>> {
  readonly formatVersion: 1;
  readonly documents: number;
  readonly detection?: ReturnType<typeof detection>;
  readonly rightName?: ReturnType<typeof rightName>;
  readonly person?: ReturnType<typeof person>;
  readonly calibration?: Calibration;
  /** The mean of the MUC, B³ and CEAF-e F1. */
  readonly conll?: { readonly f1: number };
}

/** Pools the documents' counts, as both shared tasks do. */
export function summarize(scores: readonly DocumentScore[]): Summary {
  const withZeros = scores.filter(({ gold }) => gold.annotates.zeros);
  const withEntities = scores.filter(({ gold }) => gold.annotates.entities);
  const named = withEntities.flatMap(({ outcomes }) => outcomes);
  const calibrated = calibration(named);
  const coreference = pool(scores.map((score) => score.coreference));
  const { muc, bcubed, ceafe } = coreference;
  return {
    formatVersion: 1,
    documents: scores.length,
    ...(withZeros.length > 0 && { detection: detection(withZeros.flatMap(({ outcomes }) => outcomes)) }),
    ...(withEntities.length > 0 && { rightName: rightName(named) }),
    ...(withZeros.length > 0 && { person: person(withZeros) }),
    ...(calibrated && { calibration: calibrated }),
    ...coreference,
    ...(muc && bcubed && ceafe && { conll: { f1: (muc.f1 + bcubed.f1 + ceafe.f1) / 3 } }),
    ...pool(scores.map((score) => score.syntax)),
  };
}

function pool<Name extends string>(all: readonly (Partial<Record<Name, Counts>> | undefined)[]) {
  const names = new Set(all.flatMap((one) => Object.keys(one ?? {}) as Name[]));
  const pooled = [...names].map((name) => [name, toScore(addCounts(all.flatMap((one) => one?.[name] ?? [])))]);
  return Object.fromEntries(pooled) as Partial<Record<Name, Score>>;
}

function detection(outcomes: readonly Outcome[]) {
  const of = (only?: Parameters<typeof detectionCounts>[1]) => toScore(detectionCounts(outcomes, only));
  return {
    ...of(),
    byRole: { subject: of({ role: "subject" }), possessor: of({ role: "possessor" }) },
    byPerson: { 1: of({ person: 1 }), 2: of({ person: 2 }), 3: of({ person: 3 }) },
  };
}

function person(scores: readonly DocumentScore[]) {
  const of = (count: typeof speakerCounts, counted: readonly DocumentScore[]) =>
    toScore(addCounts(counted.map(({ gold, outcomes }) => count(gold.text, outcomes))));
  const marksAddressee = scores.some(({ gold }) => gold.pronouns.some(({ formal }) => formal));
  return { addressee: of(addresseeCounts, marksAddressee ? scores : []), speaker: of(speakerCounts, scores) };
}

function rightName(outcomes: readonly Outcome[]) {
  const of = (only: Parameters<typeof rightNameCounts>[1]) => toScore(rightNameCounts(outcomes, only));
  return {
    all: of(undefined),
    zeros: { ...of("zero"), byRole: { subject: of("subject"), possessor: of("possessor") } },
    overt: {
      ...of("overt"),
      byKind: {
        personal: of("personal"),
        possessive: of("possessive"),
        reflexive: of("reflexive"),
        demonstrative: of("demonstrative"),
      },
    },
  };
}
