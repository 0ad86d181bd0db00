import type { Command } from "commander";
import type { Document } from "../../core/document.js";
import { LANGUAGES, TREE_LANGUAGES } from "../../languages/registry.js";
import { uniqueSentenceIds } from "../../write/conllu/sentence-ids.js";
import type { BatchFlags } from "../batch/run.js";
import { checkFlags } from "../flags.js";
import { STDIN } from "../input.js";
import { checkLanguage, INPUT_FORMAT_NAMES, inputFormatName } from "../input-formats.js";
import type { KnownFlags } from "../known.js";
import {
  batchOptions,
  choiceOption,
  knownOptions,
  languageOption,
  modelOption,
  resolverOption,
  settingsOption,
} from "../options.js";
import { wantsColour } from "../output.js";
import { checkExtension, textExtensions } from "../output-extension.js";
import { OUTPUT_FORMAT_NAMES, type OutputFormatName, outputFormat, outputFormatName } from "../output-formats.js";
import type { ResolveOptions } from "./resolve-task.js";

interface ResolveFlags extends BatchFlags, Pick<KnownFlags, "knownField"> {
  readonly lang?: Document["language"];
  readonly resolver?: string;
  readonly explain?: boolean;
  readonly format?: OutputFormatName;
  readonly offsets: Document["offsets"];
}

const EXAMPLES = `
Examples:
  echo "Pedro vio a Ana en el parque. Estaba muy guapa." | prodrop resolve
  prodrop resolve cuento.txt --explain
  prodrop resolve masal.txt --lang tr --resolver hobbs --format json
  prodrop resolve film.srt --output pronouns.csv
  prodrop resolve job.xlf --format notes --output job.notes.xlf
  prodrop resolve corpus.jsonl --output resolved.jsonl --resume

Exit status: 0 if all went well, 1 for a failure, 2 for a wrong option, 3 if some documents were left out.`;

export function register(program: Command): void {
  const command = program
    .command("resolve")
    .summary("say who each pronoun refers to")
    .description("Finds the pronouns of Spanish or Turkish text, dropped ones too, and says who each refers to.")
    .argument("[file...]", "files to read; standard input if there is none, or for -")
    .addOption(languageOption([...new Set([...LANGUAGES, ...TREE_LANGUAGES])]))
    .addOption(resolverOption())
    .addOption(choiceOption("--from <format>", "the input format, if not the extension's", INPUT_FORMAT_NAMES))
    .addOption(choiceOption("-f, --format <format>", "the output format, if not --output's", OUTPUT_FORMAT_NAMES))
    .option("--explain", "give the reasons for each choice")
    .addOption(choiceOption("--offsets <unit>", "what JSON offsets count", ["utf16", "codepoints"]).default("utf16"))
    .addOption(settingsOption())
    .addOption(modelOption());
  for (const option of [...knownOptions(), ...batchOptions()]) command.addOption(option);
  command.addHelpText("after", EXAMPLES).action(resolve);
}

async function resolve(files: string[], flags: ResolveFlags): Promise<void> {
  const { lang, resolver, model, offsets } = flags;
  const named = files.length > 0 ? files : [STDIN];
  for (const file of named) checkLanguage(file, flags.from, lang);
  const [{ runBatch }, { readSettings }, { readKnown }, { RESOLVE_OPTIONS }] = await Promise.all([
    import("../batch/run.js"),
    import("../settings-file.js"),
    import("../known.js"),
    import("../../options.js"),
  ]);
  checkFlags(RESOLVE_OPTIONS, { resolver });
  const format = outputFormatName(flags.output, flags.format);
  const possible = flags.format ? [format] : OUTPUT_FORMAT_NAMES;
  const extensions =
    format === "notes" ? textExtensions(named, flags.from) : possible.flatMap((name) => outputFormat(name).extensions);
  checkExtension(flags.output, { extensions, settled: flags.format !== undefined });
  const { explains = false, frame } = outputFormat(format);
  const options: ResolveOptions = {
    request: { lang, resolver, settings: await readSettings(flags.settings), explain: flags.explain ?? explains },
    known: await readKnown(files, flags),
    model,
    format,
    offsets,
    colour: wantsColour(flags.output),
  };
  const module = new URL("./resolve-task.js", import.meta.url);
  // Only ids that come with the input can repeat, and remembering them all takes memory.
  const bringsIds = named.some((file) => inputFormatName(file, flags.from) === "conllu");
  const revise = format === "conllu" && bringsIds ? uniqueSentenceIds() : undefined;
  await runBatch(files, flags, { module, options, frame: await frame?.(), revise });
}
