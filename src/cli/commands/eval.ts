import { type Command, Option } from "commander";
import {
  choiceOption,
  encodingOption,
  languageOption,
  modelOption,
  resolverOption,
  settingsOption,
} from "../options.js";
import type { EvalFlags } from "./eval-run.js";

const EXAMPLES = `
Examples:
  prodrop eval es_ancora-dev.conllu
  prodrop eval tr-dev.jsonl --resolver hobbs --errors errors.jsonl
  prodrop eval key.conllu --system response.conllu --format json`;

export function register(program: Command): void {
  program
    .command("eval")
    .summary("score answers against annotated text")
    .description("Scores prodrop, or another tool's CoNLL-U, on CorefUD files, treebanks or labelled text.")
    .argument("<gold...>", "CoNLL-U, labelled JSON Lines or inline labels; the scores of several files are pooled")
    .addOption(languageOption())
    .addOption(resolverOption())
    .addOption(new Option("--gold-words", "start from the gold sentences and words, not from raw text"))
    .addOption(new Option("--gold-trees", "start from the gold words, tags and trees").conflicts("goldWords"))
    .addOption(
      new Option("--system <file>", "score this CoNLL-U file instead of running a resolver").conflicts([
        "resolver",
        "goldWords",
        "goldTrees",
        "settings",
        "model",
      ]),
    )
    .addOption(choiceOption("-f, --format <format>", "the output format", ["text", "json"]).default("text"))
    .option("--errors <file>", "write each missed, spurious or misresolved pronoun here, as JSON Lines")
    .addOption(settingsOption())
    .addOption(modelOption())
    .addOption(encodingOption())
    .addHelpText("after", EXAMPLES)
    .action(async (files: string[], flags: EvalFlags) => {
      const { runEval } = await import("./eval-run.js");
      await runEval(files, flags);
    });
}
