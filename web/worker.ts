import { createPipeline } from "../src/browser-pipeline.js";
import { ProdropError } from "../src/core/errors.js";
import type { ResolvedText } from "../src/core/resolved.js";
import { decide, type JudgedAnalysis, type PipelineOptions } from "../src/pipeline.js";
import { formatOfText, isRecordFormat } from "../src/read/formats.js";
import { titleOf } from "../src/read/records/record.js";
import { recordsOf } from "../src/read/records/records.js";
import { proseDocument, resolveSource, rewriteSource, type Source, sourceDocument } from "../src/reading.js";
import { RESOLVERS } from "../src/resolve/registry.js";
import { writeConllu } from "../src/write/conllu/write.js";
import type { RewriteMode } from "../src/write/rewrite/rewrite.js";
import type { DocumentOptions } from "../src/write/to-document.js";
import {
  type Answer,
  type FromWorker,
  inPageTerms,
  type Question,
  RESOLVER_TITLES,
  type ToWorker,
} from "./messages.js";

const send = (message: FromWorker) => postMessage(message);

const pipeline = createPipeline({
  model: "model/",
  wasm: "runtime/ort-wasm-simd-threaded.wasm",
  onProgress: (done) => send({ type: "loading", done }),
});
pipeline.model().then(
  () => send({ type: "loaded" }),
  ({ message }: Error) => send({ type: "broken", message }),
);

/** The model's reading of the last text, kept so that switching resolver does not run the model again. */
let last: JudgedAnalysis | undefined;

async function resolve(question: Question, text: string, options: PipelineOptions): Promise<ResolvedText> {
  const { language } = options;
  const resolver = RESOLVERS[question.resolver];
  if (!resolver.languages.some((code) => code === language)) {
    throw new Error(`${RESOLVER_TITLES[question.resolver]} does not resolve this language. Choose another resolver.`);
  }
  if (last?.analysis.text !== text || last.analysis.language !== language) {
    last = await pipeline.judge(text, { ...options, explain: true });
  }
  return decide(last, { ...options, resolver: question.resolver, explain: true });
}

/** The text, or the record of it that is asked for. The page is told which there are. */
async function sourceOf(question: Question, id: number): Promise<Source & DocumentOptions> {
  const { text, from = formatOfText(text), textField } = question;
  const offer = (ids?: string[]) => send({ type: "records", id, ids });
  if (!isRecordFormat(from)) {
    offer();
    return { text, from, title: question.title };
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

async function answer(question: Question, id: number, control: PipelineOptions): Promise<Answer> {
  const source = await sourceOf(question, id);
  const remembering = { resolve: (text: string, options: PipelineOptions) => resolve(question, text, options) };
  const reading = await resolveSource(remembering, source, { ...control, language: question.language });
  const rewritten = (mode: RewriteMode) => rewriteSource(reading, { mode });
  return {
    document: proseDocument(reading, source),
    source: sourceDocument(reading, source),
    conllu: writeConllu(reading.resolved),
    rewritten: { names: rewritten("names"), pronouns: rewritten("pronouns") },
  };
}

function explain(error: Error): string {
  return error instanceof ProdropError && error.code === "unsupported-language"
    ? "This looks like neither Spanish nor Turkish. If it is one of them, choose it under Language."
    : inPageTerms(error.message);
}

let current = new AbortController();

addEventListener("message", ({ data: { id, question } }: MessageEvent<ToWorker>) => {
  current.abort();
  current = new AbortController();
  if (!question) return;
  answer(question, id, { signal: current.signal, onProgress: (done) => send({ type: "progress", id, done }) }).then(
    (answer) => send({ type: "answer", id, answer }),
    (error) => send({ type: "refusal", id, message: explain(error) }),
  );
});
