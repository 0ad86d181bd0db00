import { oneOf } from "../core/errors.js";
import { checkSelection } from "./hobbs/check-selection.js";
import type { SelectionTable } from "./hobbs/selection.js";
import {
  checkOrder,
  checkSemantics,
  invalid,
  OVERT_PREFERENCES,
  PREFERENCES,
  type SuparSettings,
} from "./supar/settings.js";

/** What users may set for the rule-based resolvers, and what a `--settings` file holds. */
export interface Settings extends SuparSettings {
  readonly formatVersion?: 1;
  /** Added to the selectional constraints of `hobbs` and `hobbs-ranked`. */
  readonly selection?: SelectionTable;
}

const CHECKS: { readonly [Name in keyof Settings]-?: (value: unknown) => Settings[Name] } = {
  formatVersion: (value) =>
    value === 1 ? value : invalid(`These settings have formatVersion ${JSON.stringify(value)}; this prodrop reads 1.`),
  preferences: (value) => checkOrder("preferences", value, PREFERENCES),
  overtPreferences: (value) => checkOrder("overtPreferences", value, OVERT_PREFERENCES),
  asPublished: (value) => (typeof value === "boolean" ? value : invalid('"asPublished" is true or false.')),
  semantics: checkSemantics,
  selection: checkSelection,
};

/** Checks settings that come from a user, and answers an unknown name with the valid ones. */
export function checkSettings(value: unknown): Settings {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    invalid('Settings are an object, such as { "asPublished": true }.');
  }
  const names = Object.keys(CHECKS) as (keyof Settings)[];
  const given = Object.entries(value).filter(([, setting]) => setting !== undefined);
  return Object.fromEntries(given.map(([name, setting]) => [name, CHECKS[oneOf("setting", name, names)](setting)]));
}
