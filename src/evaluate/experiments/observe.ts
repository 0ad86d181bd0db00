import type { Discourse } from "../../resolve/engine/discourse.js";
import type { Candidate } from "../../resolve/engine/memory.js";
import { resolveDiscourse } from "../../resolve/engine/resolve.js";
import type { Decision, Scene } from "../../resolve/engine/scene.js";
import { byPreferences } from "../../resolve/supar/preferences.js";
import type { SuparSettings } from "../../resolve/supar/settings.js";
import { countRight, isRight, type LabelledText, scoredZero } from "./corpus.js";

/** A labelled text with the mentions that the partial parser found in it. */
export interface ReadText extends LabelledText {
  readonly discourse: Discourse;
}

export type Observer = (scene: Scene, decision: Decision, isAnswer: (candidate: Candidate) => boolean) => void;

/** Runs SUPAR, shows `observe` each decision that is scored, and returns how many were right. */
export function runSupar(text: ReadText, settings: SuparSettings, observe?: Observer): number {
  const preferred = byPreferences(settings);
  function choose(scene: Scene): Decision {
    const decision = preferred(scene);
    const pronoun = scene.pronoun.mention;
    if (pronoun.kind === "zero" && scoredZero(text, pronoun.start)) {
      observe?.(scene, decision, ({ referent }) => isRight(text, { pronoun, antecedent: referent.mention }));
    }
    return decision;
  }
  return countRight(text, resolveDiscourse(text.discourse, { choose }, { explain: false, settings }));
}
