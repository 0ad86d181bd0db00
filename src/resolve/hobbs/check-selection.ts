import { oneOf, ProdropError } from "../../core/errors.js";
import type { SelectionConstraint, SelectionTable } from "./selection.js";
import { SELECTION_TABLES } from "./selection-table.js";

/** Checks the `selection` setting, which may come from a file. */
export function checkSelection(value: unknown): SelectionTable {
  const { classes = {}, constraints = [] } = fields(value, "selection", ["classes", "constraints"]);
  const own = Object.entries(fields(classes, "selection.classes")).map(
    ([name, nouns]) => [name, strings(nouns, `selection.classes.${name}`)] as const,
  );
  const known = [...new Set([...Object.keys(SELECTION_TABLES.en.classes), ...own.map(([name]) => name)])];
  if (!Array.isArray(constraints)) throw fault("selection.constraints", "a list");
  return {
    classes: Object.fromEntries(own),
    constraints: constraints.map((constraint, index): SelectionConstraint => {
      const path = `selection.constraints[${index}]`;
      const { verbs, role, rejects } = fields(constraint, path, ["verbs", "role", "rejects"]);
      return {
        verbs: strings(verbs, `${path}.verbs`),
        role: oneOf(`${path}.role`, String(role ?? ""), ["subject", "object"] as const),
        rejects: strings(rejects, `${path}.rejects`).map((name) => oneOf(`class in ${path}.rejects`, name, known)),
      };
    }),
  };
}

function fields(value: unknown, path: string, valid?: readonly string[]): Record<string, unknown> {
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw fault(path, "an object");
  if (valid) for (const name of Object.keys(value)) oneOf(`field in ${path}`, name, valid);
  return value as Record<string, unknown>;
}

function strings(value: unknown, path: string): string[] {
  if (!Array.isArray(value) || value.some((item) => typeof item !== "string")) throw fault(path, "a list of strings");
  return value;
}

function fault(path: string, wanted: string): ProdropError {
  return new ProdropError("invalid-option", `The setting ${path} must be ${wanted}.`);
}
