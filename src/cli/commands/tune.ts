import type { Command } from "commander";
import { addCorpusOptions, type CorpusFlags } from "./corpus-options.js";

const EXAMPLES = `
Examples:
  prodrop tune es_ancora-train.conllu --output order.json
  prodrop resolve noticia.txt --resolver supar --settings order.json`;

export function register(program: Command): void {
  const command = program
    .command("tune")
    .summary("find the best order of SUPAR's preferences for a corpus")
    .description("Searches the order of SUPAR's preferences, and reports its gain on documents that it did not see.")
    .argument("<corpus...>", "Spanish CorefUD files, labelled JSON Lines or inline labels; several are pooled")
    .option("-o, --output <file>", "write the order here, as a file for --settings");
  addCorpusOptions(command)
    .addHelpText("after", EXAMPLES)
    .action(async (files: string[], flags: CorpusFlags & { output?: string }) => {
      const { printTuning } = await import("./corpus-run.js");
      await printTuning(files, flags);
    });
}
