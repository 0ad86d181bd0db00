/** What users may set for the rule-based resolvers, and what a `--settings` file holds. */
export interface Settings {
  readonly formatVersion?: 1;
}
