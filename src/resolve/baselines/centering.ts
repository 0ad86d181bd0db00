import type { Center } from "../../core/explanation/candidates.js";
import type { Candidate } from "../engine/memory.js";
import type { Decision, Scene } from "../engine/scene.js";

/** Resolved anaphors, and names that are repeated or that the text does not explain. */
function isHearerOld({ site, referent, repeats }: Candidate): boolean {
  const isAnaphor = referent !== site && site.mention.kind !== "relative";
  return isAnaphor || (referent.proper && (repeats || !referent.apposed));
}

/** The previous utterance comes first, then the current one, then older ones. */
function turnOf(utterance: number): number {
  return utterance <= 1 ? 1 - utterance : utterance;
}

/** A zero has no letters, and stands where its subject would; a phrase comes before those inside it. */
function leftToRight(a: Candidate, b: Candidate): number {
  const [first, second] = [a.site.mention, b.site.mention];
  const byLetters =
    first.kind === "zero" || second.kind === "zero" ? 0 : first.start - second.start || second.end - first.end;
  return byLetters || a.position - b.position;
}

/** Functional centering (Strube and Hahn, 1999): within an utterance, the old before the new, then left to right. */
export function byCenters({ pronoun, fitting }: Scene): Decision {
  const ranking = fitting
    .map((candidate) => {
      // A clause that is still waiting for its verb comes before the one inside it: _Ana, cuando llegó, lloró_.
      const utterance = Math.abs(pronoun.clause.utterance - candidate.site.clause.utterance);
      return { candidate, utterance, old: isHearerOld(candidate) };
    })
    .sort(
      (a, b) =>
        turnOf(a.utterance) - turnOf(b.utterance) ||
        Number(b.old) - Number(a.old) ||
        leftToRight(a.candidate, b.candidate),
    );
  return {
    ranked: ranking.map(({ candidate }) => candidate),
    reasoning: (indexOf) => ({
      resolver: "centering",
      ranking: ranking.map(
        ({ candidate, utterance, old }): Center => ({
          candidate: indexOf(candidate),
          utterance,
          status: old ? "hearer-old" : "hearer-new",
        }),
      ),
    }),
  };
}
