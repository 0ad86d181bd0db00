import { availableParallelism } from "node:os";
import { Option } from "commander";
import { oneOf, ProdropError } from "../core/errors.js";
import { LANGUAGES } from "../languages/registry.js";

/** An option that takes one of `valid`, and answers anything else with the valid ones. */
export function choiceOption(flags: string, description: string, valid: readonly string[]): Option {
  const option = new Option(flags, description).choices(valid);
  return option.argParser((value) => oneOf(`--${option.name()}`, value, valid));
}

/** An option that takes a whole number from `least` to `most`. */
export function integerOption(flags: string, description: string, least: number, most: number): Option {
  const option = new Option(flags, description);
  return option.argParser((value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    const problem = `--${option.name()} takes a whole number from ${least} to ${most}, not ${JSON.stringify(value)}.`;
    throw new ProdropError("invalid-option", problem);
  });
}

export const languageOption = (valid: readonly string[] = LANGUAGES) =>
  choiceOption("-l, --lang <code>", "the language; told from each text if not given", valid);

export const resolverOption = () =>
  new Option("-r, --resolver <name>", "neural (the default), or a rule-based one such as supar or hobbs");

export const settingsOption = () => new Option("--settings <file>", "a JSON file of settings for rule-based resolvers");

export const knownOptions = (): Option[] => [
  new Option("--known <file>", "a JSON file of what you know: the cast, topic and speaker, and corrections"),
  new Option("--known-field <name>", "the field or column that holds each record's known facts"),
];

export const modelOption = () =>
  new Option("--model <model>", "large, or a model folder, instead of the bundled model");

/** Its value is the encoding's standard name, whichever of its labels was typed. */
export const encodingOption = () =>
  new Option("--encoding <name>", "the input's encoding").default("utf-8").argParser((label) => {
    try {
      return new TextDecoder(label).encoding;
    } catch {
      const valid = "utf-8, utf-16le, utf-16be, windows-1252, windows-1254, iso-8859-15 or another WHATWG label";
      throw new ProdropError("invalid-option", `Unknown --encoding ${JSON.stringify(label)}. Use ${valid}.`);
    }
  });

/** The options that `runBatch` reads, but for `--from`. */
export const batchOptions = (): Option[] => [
  encodingOption(),
  new Option("--text-field <name>", "the field or column that holds each record's text (default: text)"),
  new Option("-o, --output <file>", "write here; the file appears only once it is whole"),
  new Option("--resume", "continue an interrupted run that had the same --output"),
  integerOption("-j, --jobs <count>", "how many cores to use", 1, 1024).default(availableParallelism(), "all"),
];
