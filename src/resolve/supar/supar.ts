import { resolveDiscourse } from "../engine/resolve.js";
import type { Resolver } from "../resolver.js";
import { byPreferences } from "./preferences.js";
import { readTags } from "./read-tags.js";

/** Ferrández and Peral (2000): restrictions and preferences over a partial parse. */
export const supar: Resolver = {
  languages: ["es"],
  needs: "tags",
  resolve(analysis, context) {
    const discourse = readTags(analysis, { laterSubjects: !context.settings.asPublished });
    return resolveDiscourse(discourse, { choose: byPreferences(context.settings) }, context);
  },
};
