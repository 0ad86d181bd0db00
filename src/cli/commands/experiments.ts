import type { Command } from "commander";
import { addCorpusOptions, type CorpusFlags } from "./corpus-options.js";

const EXAMPLES = `
Examples:
  prodrop experiments es_ancora-dev.conllu
  prodrop experiments es_ancora-dev.conllu --rules-only --settings order.json --format json`;

export function register(program: Command): void {
  const command = program
    .command("experiments")
    .summary("repeat the SUPAR paper's experiments on a corpus")
    .description("Prints the tables of Ferrández and Peral (2000) for a Spanish corpus, with every resolver's success.")
    .argument("<corpus...>", "CorefUD files with tags, trees, zeros and entities; several are pooled")
    .option("--rules-only", "leave out the resolvers that need the model, which take most of the time");
  addCorpusOptions(command)
    .addHelpText("after", EXAMPLES)
    .action(async (files: string[], flags: CorpusFlags & { rulesOnly?: boolean }) => {
      const { printExperiments } = await import("./corpus-run.js");
      await printExperiments(files, flags);
    });
}
