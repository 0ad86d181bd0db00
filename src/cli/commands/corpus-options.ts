import type { Command } from "commander";
import type { Language } from "../../core/syntax.js";
import { SUPAR_LANGUAGE } from "../../resolve/supar/settings.js";
import {
  choiceOption,
  encodingOption,
  integerOption,
  languageOption,
  modelOption,
  settingsOption,
} from "../options.js";

export interface CorpusFlags {
  readonly lang?: Language;
  readonly format: "text" | "json";
  readonly seed: number;
  readonly settings?: string;
  readonly model?: string;
  readonly encoding: string;
}

/** The options that `experiments` and `tune` share. */
export function addCorpusOptions(command: Command): Command {
  return command
    .addOption(choiceOption("-f, --format <format>", "the report's format", ["text", "json"]).default("text"))
    .addOption(integerOption("--seed <number>", "the seed of the bootstrap and the search", 0, 2 ** 32 - 1).default(1))
    .addOption(languageOption([SUPAR_LANGUAGE]))
    .addOption(settingsOption())
    .addOption(modelOption())
    .addOption(encodingOption());
}
