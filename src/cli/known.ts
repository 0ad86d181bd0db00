// `--known` and `--known-field`.
import type { Document } from "../core/document.js";
import { ProdropError } from "../core/errors.js";
import type { Known } from "../core/known.js";
import { wordsOf } from "../known/cast.js";
import { checkKnown, checkShareable } from "../known/schema.js";
import { isRecordFormat } from "../read/formats.js";
import { knownFromCodepoints } from "../write/codepoints.js";
import { STDIN } from "./input.js";
import { type InputDocument, type InputFormatName, inputFormatName } from "./input-formats.js";
import { readOptionFile } from "./settings-file.js";

export interface KnownFlags {
  readonly known?: string;
  readonly knownField?: string;
  readonly from?: InputFormatName;
  readonly resolver?: string;
  readonly offsets: Document["offsets"];
}

/** Where a run's facts come from, as plain data. */
export interface KnownRequest {
  readonly shared?: Known | undefined;
  readonly field?: string | undefined;
  readonly offsets: Document["offsets"];
}

export async function readKnown(files: readonly string[], flags: KnownFlags): Promise<KnownRequest | undefined> {
  const { known, knownField: field, resolver = "neural", offsets } = flags;
  if (known === undefined && field === undefined) return undefined;
  const named = files.length > 0 ? files : [STDIN];
  const formats = named.map((file) => inputFormatName(file, flags.from));
  const refuse = (problem: string) => new ProdropError("invalid-option", problem);
  if (resolver !== "neural" || formats.includes("trees"))
    throw refuse("Only the neural resolver uses known facts. Use it, on text or CoNLL-U, or leave them out.");
  if (field !== undefined && !formats.every(isRecordFormat))
    throw refuse("--known-field names a field of records. Give such a file, or use --known for a file of facts.");
  if (known === STDIN && named.includes(STDIN)) throw refuse("--known and the text cannot both be standard input.");
  return { shared: await readOptionFile(known, checkKnown), field, offsets };
}

/** One document's facts. Its own outrank those of the whole run. */
export function knownOf(
  { text, meta = {} }: InputDocument,
  request: KnownRequest,
  several: boolean,
): Known | undefined {
  const { shared, field, offsets } = request;
  if (several) checkShareable(shared, "Give each record its own, with --known-field.");
  const own = field !== undefined && Object.hasOwn(meta, field) ? ownFacts(meta[field], field) : undefined;
  const known = own && shared ? merged(own, shared) : (own ?? shared);
  return offsets === "codepoints" ? knownFromCodepoints(text, known) : known;
}

/** A table's cell holds them as JSON text. */
function ownFacts(value: unknown, field: string): Known | undefined {
  if (value === null || (typeof value === "string" && value.trim() === "")) return undefined;
  try {
    return checkKnown(typeof value === "string" ? JSON.parse(value) : value);
  } catch (error) {
    const { message } = error as Error;
    const problem = error instanceof SyntaxError ? `is not JSON (${message})` : `is wrong: ${message}`;
    const example = error instanceof SyntaxError ? '. Write it like {"topic": "Ana"}.' : "";
    throw new ProdropError("invalid-input", `The record's ${JSON.stringify(field)} ${problem}${example}`);
  }
}

function merged(own: Known, shared: Known): Known {
  const { entities = [] } = own;
  const key = (name = "") => wordsOf(name).join(" ");
  const taken = new Set(entities.flatMap(({ name, aliases = [] }) => [name, ...aliases].map(key)));
  const others = (shared.entities ?? [])
    .filter(({ name }) => !taken.has(key(name)))
    .map((entity) => ({ ...entity, aliases: entity.aliases?.filter((alias) => !taken.has(key(alias))) }));
  return { ...shared, ...own, entities: [...entities, ...others] };
}
