import type { CandidateExplanation, ExplainedCandidate } from "../../core/explanation/candidates.js";
import type { Phrase, Span } from "../../core/syntax.js";
import type { Discourse } from "./discourse.js";
import type { Candidate } from "./memory.js";
import { sentenceDistance } from "./memory.js";
import { requiredGender } from "./restrictions.js";
import type { Decision, Scene } from "./scene.js";
import type { EngineSettings } from "./settings.js";

/** Writes a decision down as plain data. */
export function explain(
  { text, clausesOf }: Discourse,
  { pronoun, candidates, objection }: Scene,
  { ranked: [chosen], reasoning }: Decision,
  settings: EngineSettings,
): CandidateExplanation {
  const phrase = ({ start, end }: Span): Phrase => ({ start, end, text: text.slice(start, end) });
  const indices = new Map(candidates.map((candidate, index) => [candidate, index]));
  const indexOf = (candidate: Candidate) => indices.get(candidate) ?? 0;
  const clue = pronoun.genderClue;
  const restricts = requiredGender(pronoun, settings) !== null;
  return {
    ...reasoning(indexOf),
    ...(clausesOf && { clauses: clausesOf(pronoun.mention.sentence) }),
    ...(clue && { genderFrom: { ...phrase(clue.word), gender: clue.gender, restricts } }),
    candidates: candidates.map((candidate): ExplainedCandidate => {
      const { site, referent } = candidate;
      const removedBy = objection(candidate);
      return {
        ...phrase(site.mention),
        ...(site.mention.kind === "zero" && { zero: true }),
        ...(referent !== site && { standsFor: phrase(referent.mention).text }),
        distance: sentenceDistance(pronoun, candidate),
        ...(removedBy && { removedBy }),
      };
    }),
    antecedent: chosen ? indexOf(chosen) : null,
  };
}
