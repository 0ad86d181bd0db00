import type { DiscourseReader } from "../engine/discourse.js";
import { resolveDiscourse } from "../engine/resolve.js";
import type { Resolver } from "../resolver.js";
import { byPreferences } from "./preferences.js";
import { readTags } from "./read-tags.js";
import { SUPAR_LANGUAGE } from "./settings.js";

export const readPartialParse: DiscourseReader = (analysis, { asPublished }) =>
  readTags(analysis, { laterSubjects: !asPublished });

/** Ferrández and Peral (2000): restrictions and preferences over a partial parse. */
export const supar: Resolver = {
  languages: [SUPAR_LANGUAGE],
  needs: "tags",
  resolve: (analysis, context) =>
    resolveDiscourse(
      readPartialParse(analysis, context.settings),
      { choose: byPreferences(context.settings) },
      context,
    ),
};
