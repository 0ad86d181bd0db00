import { Command } from "commander";
import { runBatch } from "../../src/cli/batch/run.js";
import { batchOptions } from "../../src/cli/options.js";
import { fail } from "../../src/cli/report.js";

const command = new Command()
  .argument("[file...]")
  .option("--tag <tag>", "", "id")
  .option("--from <format>", "", "jsonl");
for (const option of batchOptions()) command.addOption(option);
const module = new URL("./echo-task.js", import.meta.url);
command.action((files, flags) => runBatch(files, flags, { module, options: { tag: flags.tag } }));
await command.parseAsync().catch(fail);
