#!/usr/bin/env node
import { Command } from "commander";
import { register as download } from "./commands/download.js";
import { register as evaluate } from "./commands/eval.js";
import { register as experiments } from "./commands/experiments.js";
import { register as resolve } from "./commands/resolve.js";
import { register as rewrite } from "./commands/rewrite.js";
import { register as serve } from "./commands/serve.js";
import { register as site } from "./commands/site.js";
import { register as tune } from "./commands/tune.js";
import { fail } from "./report.js";
import { VERSION } from "./version.js";

/** In the order of `--help`. Each imports its heavy parts only when it runs. */
const COMMANDS: readonly ((program: Command) => void)[] = [
  resolve, // prodrop resolve
  rewrite, // prodrop rewrite
  serve, // prodrop serve
  site, // prodrop site
  download, // prodrop download
  evaluate, // prodrop eval
  experiments, // prodrop experiments
  tune, // prodrop tune
];

const program = new Command("prodrop")
  .description("Finds the pronouns that Spanish and Turkish leave unsaid, and says who each pronoun refers to.")
  .version(VERSION)
  .showHelpAfterError("Add --help for the options and examples.")
  .exitOverride();
for (const register of COMMANDS) register(program);

process.stdout.on("error", fail);
process.stderr.on("error", () => {});
process.on("uncaughtException", fail);
await program.parseAsync().catch(fail);
