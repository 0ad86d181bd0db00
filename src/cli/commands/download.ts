import type { Command } from "commander";
import { oneOf } from "../../core/errors.js";

const EXAMPLES = `
Examples:
  prodrop download large
  prodrop resolve --model large story.txt

HF_ENDPOINT names a mirror of huggingface.co, and PRODROP_CACHE another folder for the result.`;

export function register(program: Command): void {
  program
    .command("download")
    .summary("fetch the large model")
    .description("Fetches 2.2 GB from huggingface.co, and keeps 255 MB in your cache. An interrupted run continues.")
    .argument("<model>", "large", (name) => oneOf("model to download", name, ["large"]))
    .option("--from <file>", "a copy of the published model.safetensors, to use instead of the network")
    .addHelpText("after", EXAMPLES)
    .action(async (_: string, { from }: { from?: string }) => {
      const { downloadLarge } = await import("./download-run.js");
      await downloadLarge(from);
    });
}
