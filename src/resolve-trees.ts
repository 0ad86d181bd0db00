import { optional } from "valibot";
import type { Document } from "./core/document.js";
import { ProdropError } from "./core/errors.js";
import { check, choice, type EntriesOf, fields } from "./core/schema.js";
import type { TreeLanguage } from "./core/syntax.js";
import { followLinks } from "./entities/follow-links.js";
import { TREE_LANGUAGES } from "./languages/registry.js";
import { RESOLVE_FIELDS } from "./options.js";
import { readForest } from "./read/trees/forest.js";
import { resolveForest } from "./resolve/hobbs/resolve.js";
import type { Settings } from "./resolve/settings.js";
import { toDocument } from "./write/to-document.js";

export interface TreeOptions {
  /** May be left out for trees whose labels show it, as Turkish ones do with `NP-acc`. */
  readonly language?: TreeLanguage;
  /** The document's id, which also names the source in errors. */
  readonly id?: Document["id"];
  readonly explain?: boolean;
  readonly settings?: Settings;
}

const TREE_OPTIONS = fields({
  language: optional(choice(TREE_LANGUAGES)),
  id: RESOLVE_FIELDS.id,
  explain: RESOLVE_FIELDS.explain,
  settings: RESOLVE_FIELDS.settings,
} satisfies EntriesOf<TreeOptions>);

/** Resolves a text given as bracketed trees, one a sentence, by Hobbs's search. It needs no model. */
export function resolveTrees(source: string, options: TreeOptions = {}): Document {
  if (typeof source !== "string") throw new ProdropError("invalid-input", "The trees must be given as one string.");
  const { id = null, explain = false, settings = {}, language: given } = check(TREE_OPTIONS, options);
  const forest = readForest(source, String(id ?? "trees"), given);
  return toDocument(followLinks(forest, resolveForest(forest, { explain, settings })), { id });
}
