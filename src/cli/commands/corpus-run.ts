import { ProdropError } from "../../core/errors.js";
import type { ParsedText } from "../../core/syntax.js";
import { hasTree } from "../../core/tree.js";
import { type LabelledText, labelledText } from "../../evaluate/experiments/corpus.js";
import { type Corpus, runExperiments } from "../../evaluate/experiments/experiments.js";
import { experimentsText, tuningText } from "../../evaluate/experiments/report-text.js";
import { tune } from "../../evaluate/experiments/tune.js";
import type { GoldDocument } from "../../evaluate/gold.js";
import { detectLanguage } from "../../languages/detect.js";
import { createPipeline } from "../../node.js";
import { SUPAR_LANGUAGE } from "../../resolve/supar/settings.js";
import { readGoldFile } from "../gold-file.js";
import { nameOf } from "../input.js";
import { isStandardOutput, print, writeOutput } from "../output.js";
import { checkExtension } from "../output-extension.js";
import { guardOutput } from "../output-guard.js";
import { readSettings } from "../settings-file.js";
import type { CorpusFlags } from "./corpus-options.js";

export async function printExperiments(files: readonly string[], flags: CorpusFlags & { rulesOnly?: boolean }) {
  const settings = (await readSettings(flags.settings)) ?? {};
  const corpora: Corpus[] = [];
  for (const file of files) {
    const texts = (await readSpanish(file, flags)).map((gold) => {
      const parsed = parseOf(gold);
      if (parsed?.sentences.every(hasTree) && isTagged(parsed)) return labelledText(gold, parsed);
      throw refusal(file, "The experiments need CoNLL-U with tags and trees. Score other files with prodrop eval.");
    });
    corpora.push({ name: nameOf(file), texts });
  }
  const pipeline = flags.rulesOnly ? undefined : createPipeline({ model: flags.model });
  const report = await runExperiments(corpora, { settings, seed: flags.seed, pipeline });
  await print(flags.format === "json" ? `${JSON.stringify(report)}\n` : experimentsText(report));
}

export async function printTuning(files: readonly string[], flags: CorpusFlags & { output?: string }) {
  await guardOutput(flags.output, { ...flags, files });
  checkExtension(flags.output, { extensions: [".json"], settled: true });
  const settings = (await readSettings(flags.settings)) ?? {};
  const pipeline = createPipeline({ model: flags.model });
  const texts: LabelledText[] = [];
  for (const file of files) {
    for (const gold of await readSpanish(file, flags)) {
      const given = parseOf(gold);
      const parsed =
        given && isTagged(given) ? given : await pipeline.analyse(given ?? gold.text, { language: SUPAR_LANGUAGE });
      texts.push(labelledText(gold, parsed));
    }
  }
  const tuning = tune(texts, settings, flags.seed);
  const report = flags.format === "json" ? `${JSON.stringify(tuning)}\n` : tuningText(tuning);
  // `--output -` keeps standard output for the settings alone.
  if (flags.output !== undefined && isStandardOutput(flags.output)) process.stderr.write(report);
  else await print(report);
  if (flags.output !== undefined) await writeOutput(`${JSON.stringify(tuning.settings, null, 2)}\n`, flags.output);
}

function refusal(file: string, problem: string): ProdropError {
  return new ProdropError("invalid-input", `${nameOf(file)}: ${problem}`);
}

async function readSpanish(file: string, { encoding, lang }: CorpusFlags): Promise<GoldDocument[]> {
  const golds = await readGoldFile(file, encoding);
  if (!golds.some(({ phrases }) => phrases.length > 0)) {
    throw refusal(file, "No entity is annotated here. Give a corpus with coreference, such as CorefUD's.");
  }
  if ((lang ?? detectLanguage(golds.map(({ text }) => text).join("\n"))) === SUPAR_LANGUAGE) return golds;
  throw refusal(file, "This is not Spanish, the only language of SUPAR. Score other resolvers with prodrop eval.");
}

function parseOf({ conllu }: GoldDocument): ParsedText | undefined {
  return conllu && { language: SUPAR_LANGUAGE, text: conllu.text, sentences: conllu.sentences };
}

function isTagged({ sentences }: ParsedText): boolean {
  return sentences.every(({ words }) => words.every(({ upos }) => upos !== "_"));
}
