import { ProdropError } from "../../core/errors.js";
import type { Language } from "../../core/syntax.js";
import type { GoldDocument } from "../../evaluate/gold.js";
import { mistakesOf } from "../../evaluate/mistakes.js";
import { type DocumentScore, goldInput, scoreConllu, scoreResolved } from "../../evaluate/score.js";
import { summarize } from "../../evaluate/summary.js";
import { summaryText } from "../../evaluate/summary-text.js";
import { detectLanguage } from "../../languages/detect.js";
import { readConllu } from "../../read/conllu/read.js";
import { readGoldFile } from "../gold-file.js";
import { nameOf, readText } from "../input.js";
import { print, writeOutput } from "../output.js";
import { checkExtension } from "../output-extension.js";
import { OUTPUT_FORMATS } from "../output-formats.js";
import { guardOutput } from "../output-guard.js";

export interface EvalFlags {
  readonly lang?: Language;
  readonly resolver?: string;
  readonly goldWords?: boolean;
  readonly goldTrees?: boolean;
  readonly system?: string;
  readonly format: "text" | "json";
  readonly errors?: string;
  readonly settings?: string;
  readonly model?: string;
  readonly encoding: string;
}

/** The documents of one file, which are taken to share a language. */
type Corpus = readonly GoldDocument[];

export async function runEval(files: readonly string[], flags: EvalFlags): Promise<void> {
  await guardOutput(flags.errors, { ...flags, files: [...files, flags.system] }, "--errors");
  checkExtension(flags.errors, { extensions: OUTPUT_FORMATS.json.extensions, settled: true }, "--errors");
  const corpora: Corpus[] = [];
  for (const file of files) corpora.push(await readCorpus(file, flags.encoding));
  const scores =
    flags.system === undefined ? await scoreResolver(corpora, flags) : await scoreFile(corpora, flags.system, flags);
  const summary = summarize(scores);
  await print(flags.format === "json" ? `${JSON.stringify(summary)}\n` : summaryText(summary));
  if (flags.errors === undefined) return;
  const records = scores.flatMap(mistakesOf).map((record) => `${JSON.stringify(record)}\n`);
  await writeOutput(records.join(""), flags.errors);
}

async function readCorpus(file: string, encoding: string): Promise<Corpus> {
  const corpus = await readGoldFile(file, encoding);
  if (corpus.some(({ conllu, pronouns, phrases }) => conllu || pronouns.length + phrases.length > 0)) return corpus;
  const remedy = "Give CoNLL-U, labelled JSON Lines, or text labelled as [Ana|e1] llegó. [Estaba|s3=e1] cansada.";
  throw new ProdropError("invalid-input", `${nameOf(file)}: There is no annotation to score against. ${remedy}`);
}

function languageOf(corpus: Corpus): Language {
  return detectLanguage(corpus.map(({ text }) => text).join("\n"));
}

async function scoreResolver(corpora: readonly Corpus[], flags: EvalFlags): Promise<DocumentScore[]> {
  const [{ createPipeline }, { readSettings }] = await Promise.all([
    import("../../node.js"),
    import("../settings-file.js"),
  ]);
  const { resolver, model, goldTrees, goldWords } = flags;
  const settings = await readSettings(flags.settings);
  const jobs = corpora.flatMap((corpus) => {
    const language = flags.lang ?? languageOf(corpus);
    const given = goldTrees ? "trees" : goldWords ? "words" : "text";
    return corpus.map((gold) => ({ gold, language, input: goldInput(gold, language, given) }));
  });
  const pipeline = createPipeline({ model });
  const scores: DocumentScore[] = [];
  for (const { gold, language, input } of jobs) {
    scores.push(scoreResolved(gold, await pipeline.resolve(input, { language, resolver, settings })));
  }
  return scores;
}

async function scoreFile(corpora: readonly Corpus[], file: string, flags: EvalFlags): Promise<DocumentScore[]> {
  const documents = readConllu(await readText(file, flags.encoding), { file: nameOf(file) });
  const golds = corpora.flatMap((corpus) => {
    const language = flags.lang ?? knownLanguageOf(corpus);
    return corpus.map((gold) => ({ gold, language }));
  });
  if (documents.length !== golds.length) {
    const problem = `The number of documents is ${documents.length} here and ${golds.length} in the gold files.`;
    throw new ProdropError(
      "invalid-input",
      `${nameOf(file)}: ${problem} Give the same documents, each after a # newdoc line.`,
    );
  }
  return documents.map((document, index) => {
    const { gold, language } = golds[index] as (typeof golds)[number];
    return scoreConllu(gold, { ...document, language });
  });
}

/** A file of another language can still be scored: the language only decides how Turkish words are counted. */
function knownLanguageOf(corpus: Corpus): Language | undefined {
  try {
    return languageOf(corpus);
  } catch (error) {
    if (error instanceof ProdropError) return undefined;
    throw error;
  }
}
