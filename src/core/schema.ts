// The parts that schemas of options are made of. A schema's message says what is wanted: "true or false".
import * as v from "valibot";
import { type ErrorCode, ProdropError } from "./errors.js";

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** An object with these fields and no others. */
export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const names = Object.keys(entries).join(", ");
  const object = v.strictObject(entries, ({ expected }) => `${expected === "never" ? "any" : "each"} of: ${names}`);
  return v.pipe(v.custom<v.InferInput<typeof object>>(isRecord, `an object with any of: ${names}`), object);
}

export const choice = <const Values extends readonly string[]>(values: Values) =>
  v.picklist(values, `one of: ${values.join(", ")}`);

const WHOLE = "a whole number from 0";
export const OFFSET = v.pipe(v.number(WHOLE), v.integer(WHOLE), v.minValue(0, WHOLE));

export const FLAG = v.boolean("true or false");

/** A field that may be left out, with its line in the server's OpenAPI description. */
export const option = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.optional(v.pipe(schema, v.description(description)));

/** Entries for every field of `Options`, so that a type and its schema cannot drift apart. */
export type EntriesOf<Options> = { readonly [Name in keyof Options]-?: v.GenericSchema<unknown, Options[Name]> };

export interface Checking {
  /** What the whole value is called in messages, if not "The options". */
  readonly whole?: string;
  /** What a field is called in messages, given its path: `settings.asPublished`. */
  readonly spell?: (path: string) => string;
  readonly code?: ErrorCode;
}

/** The value as the schema reads it. Its first fault is thrown, with what is wanted in its place. */
export function check<Output>(
  schema: v.GenericSchema<unknown, Output>,
  value: unknown,
  { whole = "The options", spell = (path) => path, code = "invalid-option" }: Checking = {},
): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ type, expected, input, message, path: steps }] = result.issues;
  const path = steps?.map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  const name = path ? spell(path.replace(/^\./, "")) : whole;
  const problem =
    type === "strict_object" && expected === "never"
      ? `Unknown option ${shown(name)}`
      : `${name} ${input === undefined ? "is missing" : `cannot be ${shown(input)}`}`;
  throw new ProdropError(code, `${problem}. Use ${message}.`);
}

const LONGEST_SHOWN = 60;

/** Never looks inside a value, which may be of any depth. */
function shown(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN)}…` : value);
  }
  if (Array.isArray(value)) return "this list";
  return Object(value) === value ? `this ${typeof value}` : String(value);
}
