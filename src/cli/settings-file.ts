import { ProdropError } from "../core/errors.js";
import { checkSettings, type Settings } from "../resolve/settings.js";
import { readText } from "./input.js";

/** The checked contents of `--settings FILE`; none without the option. */
export const readSettings = (file: string | undefined): Promise<Settings | undefined> =>
  readOptionFile(file, checkSettings);

/** The checked contents of the JSON file that an option names. */
export async function readOptionFile<Value>(file: string | undefined, checked: (value: unknown) => Value) {
  if (file === undefined) return undefined;
  const source = await readText(file);
  try {
    return checked(JSON.parse(source));
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof ProdropError)) throw error;
    throw new ProdropError("invalid-option", `${file}: ${error.message}`, { cause: error });
  }
}
