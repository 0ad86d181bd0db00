import { type Command, Option } from "commander";
import type { Document } from "../../core/document.js";
import { oneOf, ProdropError } from "../../core/errors.js";
import type { Language } from "../../core/syntax.js";
import { LANGUAGES, packFor } from "../../languages/registry.js";
import { isRecordFormat } from "../../read/formats.js";
import { MODES, type Mode } from "../../write/rewrite/options.js";
import type { BatchFlags } from "../batch/run.js";
import { checkFlags } from "../flags.js";
import { STDIN } from "../input.js";
import { INPUT_FORMAT_NAMES, inputFormatName } from "../input-formats.js";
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
import { checkExtension, extensionOf, textExtensions } from "../output-extension.js";
import { OUTPUT_FORMATS } from "../output-formats.js";
import type { RewriteTaskOptions } from "./rewrite-task.js";

interface RewriteFlags extends BatchFlags, Pick<KnownFlags, "knownField"> {
  readonly lang?: Language;
  readonly resolver?: string;
  readonly mode: Mode;
  readonly minConfidence?: number | string;
  readonly chunks?: string;
  readonly format?: RewriteTaskOptions["format"];
  readonly offsets: Document["offsets"];
}

const INPUTS = INPUT_FORMAT_NAMES.filter((name) => name !== "trees" && name !== "docx");

const EXAMPLES = `
Examples:
  echo "Ana llegó tarde. No lo sabía." | prodrop rewrite
  prodrop rewrite film.srt --mode pronouns --output film.full.srt
  prodrop rewrite corpus.jsonl --chunks passages --output rewritten.jsonl
  prodrop rewrite corpus.jsonl --chunks passages --mode entities --output entities.jsonl

Exit status: 0 if all went well, 1 for a failure, 2 for a wrong option, 3 if some documents were left out.`;

function confidenceOption(): Option {
  const defaults = LANGUAGES.map((language) => `${packFor(language).wording.minConfidence} for ${language}`);
  const description = `leave less certain links alone (default for names and pronouns: ${defaults.join(", ")})`;
  return new Option("--min-confidence <number>", description).argParser((value) =>
    /^-?(?:\d+\.?|\d*\.\d+)$/.test(value) ? Number(value) : value,
  );
}

export function register(program: Command): void {
  const command = program
    .command("rewrite")
    .summary("put names where the text has pronouns")
    .description(
      "Rewrites Spanish or Turkish text so that each sentence says who it is about. The rest stays as it is.",
    )
    .argument("[file...]", "files to read; standard input if there is none, or for -")
    .addOption(languageOption())
    .addOption(
      choiceOption("--mode <mode>", "write names, pronouns or English hints, or only list entities", MODES).default(
        "names",
      ),
    )
    .addOption(confidenceOption())
    .option("--chunks <field>", "the JSON Lines field with each record's chunks: rewrite only what points outside one")
    .addOption(choiceOption("--from <format>", "the input format, if not the extension's", INPUTS))
    .addOption(choiceOption("-f, --format <format>", "the new text, or JSON with the edits", ["text", "json"]))
    .addOption(choiceOption("--offsets <unit>", "what JSON offsets count", ["utf16", "codepoints"]).default("utf16"))
    .addOption(resolverOption())
    .addOption(settingsOption())
    .addOption(modelOption());
  for (const option of [...knownOptions(), ...batchOptions()]) command.addOption(option);
  command.addHelpText("after", EXAMPLES).action(rewrite);
}

async function rewrite(files: string[], flags: RewriteFlags): Promise<void> {
  const { lang, resolver, model, mode, chunks, offsets } = flags;
  const named = files.length > 0 ? files : [STDIN];
  const inputs = named.map((file) => inputFormatName(file, flags.from));
  for (const input of inputs) if (input !== "docx") oneOf("input format for rewriting", input, INPUTS);
  if (chunks !== undefined && inputs.some((input) => input !== "jsonl" && input !== "json")) {
    throw new ProdropError(
      "invalid-option",
      "--chunks names a field of JSON Lines records. Give such a file, or --from jsonl.",
    );
  }
  const [{ runBatch }, { readSettings }, { readKnown }, { REWRITE_OPTIONS }] = await Promise.all([
    import("../batch/run.js"),
    import("../settings-file.js"),
    import("../known.js"),
    import("../../options.js"),
  ]);
  const { minConfidence } = checkFlags(REWRITE_OPTIONS, { resolver, mode, minConfidence: flags.minConfidence });
  const isJsonFile = OUTPUT_FORMATS.json.extensions.includes(extensionOf(flags.output));
  if (mode === "entities" && flags.format === "text") {
    throw new ProdropError("invalid-option", "--mode entities leaves the text as it is. Use --format json.");
  }
  const format = flags.format ?? (mode === "entities" || isJsonFile || inputs.some(isRecordFormat) ? "json" : "text");
  const extensions = [
    ...(format === "text" ? textExtensions(named, flags.from) : []),
    ...(flags.format === "text" ? [] : OUTPUT_FORMATS.json.extensions),
  ];
  checkExtension(flags.output, { extensions, settled: flags.format !== undefined });
  const request = { lang, resolver, settings: await readSettings(flags.settings) };
  const known = await readKnown(files, flags);
  const options: RewriteTaskOptions = {
    request,
    known,
    model,
    mode,
    minConfidence,
    chunkField: chunks,
    format,
    offsets,
  };
  await runBatch(files, flags, { module: new URL("./rewrite-task.js", import.meta.url), options });
}
