import { ProdropError } from "../../src/core/errors.js";
import type { Known } from "../../src/core/known.js";
import { isNounPhrase } from "../../src/core/mention.js";
import { writtenSpan } from "../../src/core/phrase.js";
import { isRecord } from "../../src/core/schema.js";
import { leadInOf } from "../../src/known/outside.js";
import { checkKnown } from "../../src/known/schema.js";
import type { JudgedAnalysis, Pipeline, PipelineOptions } from "../../src/pipeline.js";
import { formatOfText, isRecordFormat } from "../../src/read/formats.js";
import { readLabelled } from "../../src/read/labelled.js";
import { titleOf } from "../../src/read/records/record.js";
import { recordsOf } from "../../src/read/records/records.js";
import { decideSource, type JudgedSource, judgeSource, proseDocument, rewriteSource } from "../../src/reading.js";
import { RESOLVERS } from "../../src/resolve/registry.js";
import {
  type Answer,
  type Download,
  type DownloadRequest,
  inPageTerms,
  type News,
  type Question,
  RESOLVER_TITLES,
  type Request,
  SHOWN_MODES,
} from "../messages.js";
import { correct } from "./correct.js";
import { downloadsOf, type Result, writeDownload } from "./downloads.js";
import { tidy, withoutRefused } from "./facts.js";
import { knownFromLabels } from "./labels.js";
import { resolveOpening } from "./opening.js";

export interface Listener {
  readonly signal?: AbortSignal;
  tell(news: News): void;
}

interface Decided extends Result {
  readonly judged: JudgedSource;
  readonly resolver: Question["resolver"];
  /** The facts that were left out, by their refusals. */
  readonly unfit: readonly string[];
}

/** The worker's side of the page. It remembers the model's reading, so a correction or another resolver runs no network. */
export class Session {
  #read: { key: string; judged: JudgedAnalysis } | undefined;
  #last: { key: string; decided: Decided } | undefined;

  constructor(private readonly pipeline: Pick<Pipeline, "judge">) {}

  async answer({ question, correction, lenient = false }: Request, listener: Listener): Promise<Answer> {
    let decided = (correction && this.#remembered(question)) ?? (await this.#resolve(question, lenient, listener));
    if (correction) decided = decideWithin(decided, checkKnown(correct(decided.reading, decided.known, correction)));
    this.#last = { key: keyOf({ ...question, known: decided.known }), decided };
    return answerOf(decided);
  }

  async download(request: DownloadRequest, listener: Listener): Promise<Download> {
    const { question } = request;
    return writeDownload(this.#remembered(question) ?? (await this.#resolve(question, false, listener)), request);
  }

  #remembered(question: Question): Decided | undefined {
    return this.#last?.key === keyOf(question) ? this.#last.decided : undefined;
  }

  async #resolve(question: Question, lenient: boolean, listener: Listener): Promise<Decided> {
    const { resolver, language } = question;
    const source = await sourceOf(question, listener);
    const { known: own, zeros } = source.meta ?? {};
    const known = question.known ?? (isRecord(own) ? checkKnown(own) : undefined);
    const judge = (text: string, options: PipelineOptions) => this.#judge(text, options, resolver, listener);
    const judged = await judgeSource({ judge }, source, { language, known, signal: listener.signal });
    const decided = decideWithin({ source, judged, resolver }, known ?? {}, lenient);
    if (known || !Array.isArray(zeros)) return decided;
    const [labels] = readLabelled(JSON.stringify({ ...source.meta, text: source.text }), { file: String(source.id) });
    return labels ? decideWithin(decided, knownFromLabels(decided.reading, phrasesOf(judged), labels), true) : decided;
  }

  async #judge(text: string, given: PipelineOptions, resolver: Question["resolver"], { tell }: Listener) {
    if (!RESOLVERS[resolver].languages.some((code) => code === given.language)) {
      throw new Error(`${RESOLVER_TITLES[resolver]} does not resolve this language. Choose another resolver.`);
    }
    const options = resolver === "neural" ? given : { ...given, resolver, known: undefined, prose: undefined };
    const key = JSON.stringify([text, options.language, leadInOf(text, options.known, options.prose?.title)]);
    if (this.#read?.key === key) return this.#read.judged;
    const document = await resolveOpening(this.pipeline, text, options);
    if (document) tell({ type: "opening", document });
    const onProgress = (done: number) => tell({ type: "progress", done });
    const judged = await this.pipeline.judge(text, { ...options, onProgress });
    this.#read = { key, judged };
    return judged;
  }
}

const keyOf = ({ known = {}, ...question }: Question) => JSON.stringify([question, tidy(checkKnown(known))]);
const phrasesOf = ({ judged }: JudgedSource) => judged.analysis.mentions.filter(isNounPhrase);

/** The text, or the record of it that is asked for. The page is told which there are. */
async function sourceOf(question: Question, { tell }: Listener): Promise<Result["source"]> {
  const { text, from = formatOfText(text), textField, title } = question;
  const offer = (ids?: string[]) => tell({ type: "records", ids });
  if (!isRecordFormat(from)) {
    offer();
    return { text, from, title };
  }
  const records = await recordsOf(text, from, { file: "text", textField }).catch((error) => {
    offer([]);
    throw error;
  });
  offer(records.map((record) => String(record.id)));
  const record = records[question.record] ?? records[0];
  if (!record) throw new Error("There are no records in this text.");
  return { ...record, title: titleOf(record) };
}

function decideWithin(
  { source, judged, resolver }: Pick<Decided, "source" | "judged" | "resolver">,
  facts: Known,
  lenient = false,
): Decided {
  const unfit: string[] = [];
  for (let known = tidy(facts); ; ) {
    try {
      const reading = decideSource(judged, { resolver, explain: true, ...(resolver === "neural" && { known }) });
      return { source, judged, resolver, reading, known, unfit };
    } catch (error) {
      const rest = lenient && error instanceof ProdropError && withoutRefused(known, error.message);
      if (!rest) throw error;
      unfit.push((error as Error).message);
      known = rest;
    }
  }
}

function answerOf(decided: Decided): Answer {
  const { source, judged, resolver, reading, known, unfit } = decided;
  const { prose, resolved } = reading;
  const warnings = reading.warnings.map(({ message }) => inPageTerms(message));
  if (unfit[0]) warnings.push(`Corrections that do not fit were left out: ${unfit.length}. ${inPageTerms(unfit[0])}`);
  const rewritten = SHOWN_MODES.map((mode) => [mode, rewriteSource(reading, { mode })]);
  return {
    document: proseDocument(reading, { id: source.id }),
    phrases: phrasesOf(judged).map(writtenSpan),
    source: { text: prose.source, starts: resolved.links.map(({ pronoun }) => prose.map.toSource(pronoun).start) },
    rewritten: Object.fromEntries(rewritten),
    warnings,
    known,
    stated: resolved.chains.map(({ given }) => given?.english),
    isCorrectable: resolver === "neural",
    downloads: downloadsOf(decided),
  };
}
