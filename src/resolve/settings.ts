import * as v from "valibot";
import { OVERT_PREFERENCES, PREFERENCES } from "../core/explanation/preferences.js";
import { check, choice, type EntriesOf, FLAG, fields, isRecord, option } from "../core/schema.js";
import type { SelectionTable } from "./hobbs/selection-table.js";
import { SELECTION_TABLES } from "./hobbs/selection-table.js";
import type { SuparSettings } from "./supar/settings.js";

/** What users may set for the rule-based resolvers, and what a `--settings` file holds. */
export interface Settings extends SuparSettings {
  readonly formatVersion?: 1;
  /** Added to the selectional constraints of `hobbs` and `hobbs-ranked`. */
  readonly selection?: SelectionTable;
}

const WORDS = v.array(v.string("a string"), "a list of strings");

/** Lists of words by key. Not `v.record`, which drops the key _constructor_, a Spanish noun. */
function table(example: string) {
  const badKey = (value: Record<string, unknown>) => Object.keys(value).find((key) => !v.is(WORDS, value[key]));
  return v.pipe(
    v.custom<Record<string, string[]>>(isRecord, `a table such as ${example}`),
    v.check(
      (value) => badKey(value) === undefined,
      ({ input }) => `a list of strings for ${JSON.stringify(badKey(input))}, as in ${example}`,
    ),
    v.metadata({ type: "object", additionalProperties: { type: "array", items: { type: "string" } } }),
  );
}

const order = <const Names extends readonly string[]>(names: Names) =>
  v.pipe(
    v.array(choice(names), `a list of names from: ${names.join(", ")}`),
    v.check((all) => new Set(all).size === all.length, "each preference only once"),
  );

const classesOf = ({ classes }: SelectionTable) => Object.keys({ ...SELECTION_TABLES.en.classes, ...classes });

function unknownClass(selection: SelectionTable): string | undefined {
  const known = new Set(classesOf(selection));
  return selection.constraints?.flatMap(({ rejects }) => rejects).find((name) => !known.has(name));
}

const CONSTRAINT = fields({ verbs: WORDS, role: choice(["subject", "object"]), rejects: WORDS });

const SELECTION = v.pipe(
  fields({
    classes: v.optional(table('{ "animal": ["kedi"] }')),
    constraints: v.optional(v.array(CONSTRAINT, "a list of constraints")),
  }),
  v.check(
    (selection) => unknownClass(selection) === undefined,
    ({ input }) => `a known class in place of ${JSON.stringify(unknownClass(input))}: ${classesOf(input).join(", ")}`,
  ),
);

const SEMANTICS = fields({ verbs: table('{ "ladrar": ["animal"] }'), nouns: table('{ "perro": ["animal"] }') });

export const SETTINGS = fields({
  formatVersion: v.optional(v.literal(1, "1, which this prodrop reads")),
  preferences: option(order(PREFERENCES), "The order of SUPAR's preferences for a zero."),
  overtPreferences: option(order(OVERT_PREFERENCES), "The order of SUPAR's preferences for an overt pronoun."),
  asPublished: option(FLAG, "Follows the papers to the letter."),
  semantics: option(SEMANTICS, "SUPAR's classes of nouns, and those that each verb takes as its subject."),
  selection: option(SELECTION, "Added to Hobbs's selectional constraints."),
} satisfies EntriesOf<Settings>);

export const checkSettings = (value: unknown): Settings => check(SETTINGS, value, { whole: "The settings" });
