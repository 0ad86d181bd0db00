import type { SelectionTable } from "./hobbs/selection.js";

/** What users may set for the rule-based resolvers, and what a `--settings` file holds. */
export interface Settings {
  readonly formatVersion?: 1;
  /** Added to the selectional constraints of `hobbs` and `hobbs-ranked`. */
  readonly selection?: SelectionTable;
}
