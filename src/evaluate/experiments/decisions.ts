import type { Restriction } from "../../core/explanation/candidates.js";
import type { Candidate } from "../../resolve/engine/memory.js";
import type { Rule } from "../../resolve/engine/narrow.js";
import type { Decision, Scene } from "../../resolve/engine/scene.js";
import type { SuparSettings } from "../../resolve/supar/settings.js";
import { sum } from "../counts.js";
import { countScored } from "./corpus.js";
import { type ReadText, runSupar } from "./observe.js";

/** `no-candidate`: no phrase of the right entity was found in reach. `no-clause`: the verb was not taken as finite. */
type Loss = Restriction | Rule | "no-candidate" | "no-clause";

export interface Decisions {
  /** The mean for a zero, before and after the restrictions. */
  readonly candidates: { readonly before: number; readonly after: number };
  /** For the wrong answers, the step that dropped the last right candidate; the commonest first. */
  readonly errors: readonly { readonly step: Loss; readonly zeros: number }[];
}

export function studyDecisions(texts: readonly ReadText[], settings: SuparSettings): Decisions {
  let [zeros, before, after] = [0, 0, 0];
  const losses = new Map<Loss, number>();
  for (const text of texts) {
    runSupar(text, settings, (scene, decision, isAnswer) => {
      zeros++;
      before += scene.candidates.length;
      after += scene.fitting.length;
      const loss = lossOf(scene, decision, isAnswer);
      if (loss) losses.set(loss, (losses.get(loss) ?? 0) + 1);
    });
  }
  const unseen = sum(texts, countScored) - zeros;
  if (unseen > 0) losses.set("no-clause", unseen);
  return {
    candidates: { before: before / (zeros || 1), after: after / (zeros || 1) },
    errors: [...losses].map(([step, count]) => ({ step, zeros: count })).sort((a, b) => b.zeros - a.zeros),
  };
}

function lossOf(scene: Scene, decision: Decision, isAnswer: (candidate: Candidate) => boolean): Loss | undefined {
  const answers = scene.candidates.filter(isAnswer);
  const [nearest] = answers;
  if (!nearest) return "no-candidate";
  if (answers.every(scene.objection)) return scene.objection(nearest);
  const reasoning = decision.reasoning((candidate) => answers.indexOf(candidate));
  const steps = "steps" in reasoning ? reasoning.steps : [];
  return steps.find(({ met }) => met.length > 0 && met.every((index) => index < 0))?.rule;
}
