import type { Command } from "commander";
import { modelOption } from "../options.js";
import { cannot } from "../report.js";

const EXAMPLES = `
Examples:
  prodrop site public/prodrop`;

export function register(program: Command): void {
  program
    .command("site")
    .summary("write the page and the model as a static site")
    .description("Writes the page, the model and its runtime to a folder that any static host can serve.")
    .argument("<folder>", "where to write; only the files of an earlier run are replaced")
    .addOption(modelOption())
    .addHelpText("after", EXAMPLES)
    .action(async (folder: string, { model }: { model?: string }) => {
      const { writeSite } = await import("../write-site.js");
      await writeSite(folder, { model }).catch((error) => {
        throw cannot(`write ${folder}`, error);
      });
    });
}
