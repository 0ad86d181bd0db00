// The resolvers that the SUPAR paper compares with. They share its candidates and its restrictions.
import { LANGUAGES } from "../../core/syntax.js";
import { type Method, resolveDiscourse } from "../engine/resolve.js";
import type { Resolver } from "../resolver.js";
import { narrow, TIE_BREAKERS } from "../supar/preferences.js";
import { readTags } from "../supar/read-tags.js";
import { byCenters } from "./centering.js";
import { bySalience } from "./lappin-leass.js";
import { readTrees } from "./read-trees.js";

export const BASELINE_METHODS = {
  "lappin-leass": { choose: bySalience, looksAhead: true },
  centering: { choose: byCenters },
  /** After Dagan and Itai (1990), with counts from the text so far. */
  statistical: { choose: (scene) => narrow("statistical", TIE_BREAKERS, scene) },
  proximity: { choose: (scene) => narrow("proximity", ["nearest"], scene) },
} as const satisfies Record<string, Method>;

function baseline(method: Method): Resolver {
  return {
    languages: LANGUAGES,
    needs: "tags",
    resolve(analysis, context) {
      const laterSubjects = !context.settings.asPublished;
      const discourse = analysis.language === "es" ? readTags(analysis, { laterSubjects }) : readTrees(analysis);
      return resolveDiscourse(discourse, method, context);
    },
  };
}

export const lappinLeass = baseline(BASELINE_METHODS["lappin-leass"]);
export const centering = baseline(BASELINE_METHODS.centering);
export const statistical = baseline(BASELINE_METHODS.statistical);
export const proximity = baseline(BASELINE_METHODS.proximity);
