import type { Known, KnownEntity } from "../../src/core/known.js";
import type { Mention, Person } from "../../src/core/mention.js";
import type { Span } from "../../src/core/syntax.js";
import type { Reading } from "../../src/reading.js";
import { mergeEntities, renameEntity, setEnglish } from "./characters.js";
import {
  addPronoun,
  chainOf,
  detachPhrase,
  linkPronoun,
  resetPronoun,
  setPerson,
  strikePronoun,
  type Who,
} from "./links.js";

/** What a user does to a result. Pronouns are given by index, entities by id, and words by their span in the prose. */
export type Correction =
  | { readonly type: "link"; readonly pronoun: number; readonly to: Who }
  | { readonly type: "person"; readonly pronoun: number; readonly person: Person }
  | { readonly type: "strike" | "reset"; readonly pronoun: number }
  | { readonly type: "add" | "detach"; readonly words: Span }
  | { readonly type: "english"; readonly entity: number; readonly english?: KnownEntity["english"] }
  | { readonly type: "rename"; readonly entity: number; readonly name: string }
  | { readonly type: "merge"; readonly entity: number; readonly into: number };

/** The facts after a correction of the reading that `known` gave. */
export function correct(reading: Reading, known: Known, correction: Correction): Known {
  const pronoun = (index: number) => reading.resolved.links[index]?.pronoun as Mention;
  switch (correction.type) {
    case "link":
      return linkPronoun(reading, known, pronoun(correction.pronoun), correction.to);
    case "person":
      return setPerson(reading, known, pronoun(correction.pronoun), correction.person);
    case "strike":
      return strikePronoun(reading, known, pronoun(correction.pronoun));
    case "reset":
      return resetPronoun(reading, known, pronoun(correction.pronoun));
    case "add":
      return addPronoun(reading, known, correction.words);
    case "detach":
      return detachPhrase(reading, known, correction.words);
    case "english":
      return setEnglish(reading, known, chainOf(reading, correction.entity), correction.english);
    case "rename":
      return renameEntity(reading, known, chainOf(reading, correction.entity), correction.name);
    case "merge":
      return mergeEntities(reading, known, chainOf(reading, correction.entity), chainOf(reading, correction.into));
  }
}
