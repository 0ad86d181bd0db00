import { resolveDiscourse } from "../engine/resolve.js";
import type { Resolver } from "../resolver.js";
import { byPreferences } from "./preferences.js";
import { readTags } from "./read-tags.js";
import { SUPAR_LANGUAGE } from "./settings.js";

/** Ferrández and Peral (2000): restrictions and preferences over a partial parse. */
export const supar: Resolver = {
  languages: [SUPAR_LANGUAGE],
  needs: "tags",
  resolve: (analysis, context) =>
    resolveDiscourse(readTags(analysis, context.settings), { choose: byPreferences(context.settings) }, context),
};
