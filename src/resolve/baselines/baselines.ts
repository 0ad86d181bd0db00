// The resolvers that the SUPAR paper compares with. They share its candidates and its restrictions.
import { LANGUAGES } from "../../languages/registry.js";
import type { DiscourseReader } from "../engine/discourse.js";
import { narrow, TIE_BREAKERS, TIE_MEASURES } from "../engine/narrow.js";
import { type Method, resolveDiscourse } from "../engine/resolve.js";
import type { Resolver } from "../resolver.js";
import { byCenters } from "./centering.js";
import { bySalience } from "./lappin-leass.js";

export const BASELINE_METHODS = {
  "lappin-leass": { choose: bySalience, looksAhead: true },
  centering: { choose: byCenters },
  /** After Dagan and Itai (1990), with counts from the text so far. */
  statistical: { choose: (scene) => narrow("statistical", TIE_MEASURES, TIE_BREAKERS, scene) },
  proximity: { choose: (scene) => narrow("proximity", TIE_MEASURES, ["nearest"], scene) },
} as const satisfies Record<string, Method>;

export function baseline(name: keyof typeof BASELINE_METHODS, read: DiscourseReader): Resolver {
  return {
    languages: LANGUAGES,
    needs: "tags",
    resolve: (analysis, context) => resolveDiscourse(read(analysis, context.settings), BASELINE_METHODS[name], context),
  };
}
