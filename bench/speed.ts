/** Speed and scale, measured on the built package. Each section runs in a process of its own. */
import { execFileSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { oneOf } from "../src/core/errors.js";
import { interfaces } from "./speed/interfaces.js";
import { THREADS } from "./speed/measure.js";
import { runtimes } from "./speed/runtimes.js";
import { calls, hardInput, novel, rules } from "./speed/scale.js";
import type { BenchOptions } from "./speed/texts.js";
import { throughput } from "./speed/throughput.js";

const USUAL = { throughput, interfaces, runtimes, novel };
const SECTIONS = { ...USUAL, rules, "hard-input": hardInput, calls };
const NAMES = Object.keys(SECTIONS) as (keyof typeof SECTIONS)[];

async function bench(data: string | undefined, flags: Omit<BenchOptions, "data"> & { only?: string }): Promise<void> {
  if (flags.only !== undefined) return SECTIONS[oneOf("section", flags.only, NAMES)]({ ...flags, data });
  console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, ${THREADS} threads, Node ${process.version}`);
  if (data === undefined) console.log("No folder of corpora was given, so the texts are those of training/data.");
  for (const name of Object.keys(USUAL)) {
    console.log(`\n## ${name}`);
    const argv = [...process.execArgv, "--expose-gc", fileURLToPath(import.meta.url), ...process.argv.slice(2)];
    execFileSync(process.execPath, [...argv, "--only", name], { stdio: "inherit" });
  }
}

await new Command("bench")
  .argument("[data]", "the folder of corpora, with es/, labelled/ and raw/")
  .option("--only <section>", `${NAMES.join(", ")}; the last three run only when named`)
  .option("--model <model>", "bundled, large or a folder, in place of both")
  .option("--words <count>", "how many words of each language the runtimes are compared on", Number)
  .option("--torch <python>", "a Python with PyTorch, to time an encoder of XLM-R-large's shape")
  .option("--spacy <python>", "a Python with spaCy and es_core_news_md")
  .action(bench)
  .parseAsync();
