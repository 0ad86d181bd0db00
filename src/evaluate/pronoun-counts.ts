import type { Person, PronounKind, Role } from "../core/mention.js";
import { type Counts, counts, sum } from "./counts.js";
import { isSameForSpeaker, isWordOfAddress } from "./pronoun-forms.js";
import type { Outcome } from "./right-name.js";

/** Zero detection, of all zeros or of one role or person. For a person, the system must give that person too. */
export function detectionCounts(outcomes: readonly Outcome[], only: { role?: Role; person?: Person } = {}): Counts {
  const fits = (zero: Outcome["gold" | "answer"]) =>
    zero?.kind === "zero" && zero.role === (only.role ?? zero.role) && zero.person === (only.person ?? zero.person);
  return countsOf(outcomes, fits);
}

/** Right names among all pronouns, or among the overt ones, one kind, or the zeros of one role. */
export function rightNameCounts(
  outcomes: readonly Outcome[],
  only?: PronounKind | "overt" | "subject" | "possessor",
): Counts {
  const chosen = outcomes.filter(
    ({ kind, gold, answer }) =>
      only === undefined || only === kind || only === (kind === "zero" ? (gold ?? answer)?.role : "overt"),
  );
  return counts(
    sum(chosen, ({ right }) => right),
    sum(chosen, ({ expected }) => expected),
    sum(chosen, ({ given }) => given),
  );
}

function countsOf(outcomes: readonly Outcome[], fits: (side: Outcome["gold" | "answer"]) => boolean): Counts {
  return counts(
    sum(outcomes, ({ gold, answer }) => fits(gold) && fits(answer)),
    sum(outcomes, ({ gold }) => fits(gold)),
    sum(outcomes, ({ answer }) => fits(answer)),
  );
}

/** Finding an implied _usted_ among the third persons. */
export function addresseeCounts(text: string, outcomes: readonly Outcome[]): Counts {
  const implied = outcomes.filter(({ start, end }) => !isWordOfAddress(text.slice(start, end)));
  return countsOf(implied, (side) => side?.formal === true);
}

/** Finding _yo_ among the dropped subjects whose verb does not tell it from _él_. */
export function speakerCounts(text: string, outcomes: readonly Outcome[]): Counts {
  const alike = outcomes.filter(({ start, end }) => isSameForSpeaker(text.slice(start, end)));
  return countsOf(alike, (side) => side?.role === "subject" && side.kind === "zero" && side.person === 1);
}

export interface Calibration {
  /** The mean gap between confidence and accuracy over the bins, weighted by their sizes, in points. */
  readonly expectedError: number;
  readonly pronouns: number;
  /** The tenths of the confidence scale that hold any pronoun; `confidence` and `accuracy` are percentages. */
  readonly bins: readonly { from: number; pronouns: number; confidence: number; accuracy: number }[];
}

const BINS = 10;

/** Over the pronouns that count in right-name precision; `null` if none has a confidence. */
export function calibration(outcomes: readonly Outcome[]): Calibration | null {
  const rated = outcomes.flatMap(({ given, right, answer }) =>
    given && typeof answer?.confidence === "number" ? [{ right, confidence: answer.confidence }] : [],
  );
  if (rated.length === 0) return null;
  const bins = Array.from({ length: BINS }, (_, bin) => {
    const members = rated.filter(({ confidence }) => Math.min(BINS - 1, Math.floor(confidence * BINS)) === bin);
    return {
      from: (100 * bin) / BINS,
      pronouns: members.length,
      confidence: (100 * sum(members, ({ confidence }) => confidence)) / members.length,
      accuracy: (100 * sum(members, ({ right }) => right)) / members.length,
    };
  }).filter(({ pronouns }) => pronouns > 0);
  const gaps = sum(bins, (bin) => bin.pronouns * Math.abs(bin.confidence - bin.accuracy));
  return { expectedError: gaps / rated.length, pronouns: rated.length, bins };
}
