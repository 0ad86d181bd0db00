import type { GenericSchema } from "valibot";
import { check } from "../core/schema.js";

const asFlag = (name: string) => `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

/** Checks the values of flags by one of the library's schemas, and speaks of `minConfidence` as `--min-confidence`. */
export function checkFlags<Output>(schema: GenericSchema<unknown, Output>, values: object): Output {
  return check(schema, values, { spell: asFlag });
}
