// The searches as their papers give them, each for the pronouns that its paper treats.
import type { Mention } from "../../core/mention.js";
import { lowerCase } from "../../languages/letters.js";
import type { Scene, Search } from "./search.js";
import { nineSteps } from "./steps-1978.js";
import { fifteenSteps, type Reading } from "./steps-turkish.js";

const READINGS = new Map<string, Reading>([
  ["o", "onun"],
  ["onu", "onun"],
  ["onun", "onun"],
  ["kendi", "kendi"],
]);

/** How the Turkish paper reads a pronoun, if it treats it at all. */
export function publishedReading({
  kind,
  role,
  text,
}: Pick<Mention, "kind" | "role"> & { text: string }): Reading | "null" | undefined {
  if (kind === "zero") return role === "possessor" ? "null" : undefined;
  return READINGS.get(lowerCase(text, "tr"));
}

export function* publishedTurkish(scene: Scene, { kind, role, head }: Mention): Search {
  const reading = publishedReading({ kind, role, text: head.form });
  if (reading) yield* fifteenSteps(scene, reading);
}

/** Hobbs left reflexives out. */
export function* published1978(scene: Scene, pronoun: Mention): Search {
  if (pronoun.kind !== "reflexive") yield* nineSteps(scene);
}
