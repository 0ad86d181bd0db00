import * as v from "valibot";
import type { Known } from "../../src/core/known.js";
import { KNOWN } from "../../src/known/schema.js";
import { LANGUAGES } from "../../src/languages/registry.js";
import { FORMAT_NAMES } from "../../src/read/formats.js";
import { RESOLVER_NAMES } from "../messages.js";
import { countFacts } from "./facts.js";

export const WORK = v.object({
  id: v.string(),
  /** Exactly as it was given, since the facts' offsets index it. */
  text: v.string(),
  /** The text box's content, where it has been edited and not resolved. */
  draft: v.optional(v.string()),
  /** The name of the file that it came from. */
  file: v.optional(v.string()),
  title: v.optional(v.string()),
  from: v.optional(v.picklist(FORMAT_NAMES)),
  record: v.pipe(v.number(), v.integer(), v.minValue(0)),
  textField: v.optional(v.string()),
  language: v.optional(v.picklist(LANGUAGES)),
  resolver: v.picklist(RESOLVER_NAMES),
  /** By the index of their record. A text that is one document is record 0. */
  known: v.record(v.string(), KNOWN),
});

/** A text, how to read it, and the user's corrections. */
export type Work = Readonly<v.InferOutput<typeof WORK>>;

/** `crypto.randomUUID` is missing on plain HTTP. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export function newWork(text: string, fields: Partial<Work> = {}): Work {
  return { id: newId(), text, record: 0, resolver: "neural", known: {}, ...fields };
}

export const knownOf = ({ known, record }: Work): Known | undefined => known[record];

export const withKnown = (work: Work, known: Known): Work => ({
  ...work,
  known: { ...work.known, [work.record]: known },
});

export const countCorrections = ({ known }: Work): number =>
  Object.values(known).reduce((sum, facts) => sum + countFacts(facts), 0);

/** Whatever the order of their fields. */
export function isSameWork(a: Work, b: Work): boolean {
  const [first, second] = [a, b].map((work) => JSON.stringify(v.safeParse(WORK, work).output));
  return first === second;
}
