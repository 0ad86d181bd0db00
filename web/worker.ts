import { createPipeline } from "../src/browser-pipeline.js";
import { ProdropError } from "../src/core/errors.js";
import { followLinks } from "../src/entities/follow-links.js";
import { detectLanguage } from "../src/languages/detect.js";
import type { JudgedAnalysis, PipelineOptions } from "../src/pipeline.js";
import { RESOLVERS } from "../src/resolve/registry.js";
import { writeConllu } from "../src/write/conllu/write.js";
import { rewrite } from "../src/write/rewrite/rewrite.js";
import { toDocument } from "../src/write/to-document.js";
import { type Answer, type FromWorker, type Question, RESOLVER_TITLES, type ToWorker } from "./messages.js";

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

async function answer(question: Question, options: PipelineOptions): Promise<Answer> {
  const { text, language = detectLanguage(text) } = question;
  const resolver = RESOLVERS[question.resolver];
  if (!resolver.languages.includes(language)) {
    throw new Error(`${RESOLVER_TITLES[question.resolver]} does not resolve this language. Choose another resolver.`);
  }
  if (last?.analysis.text !== text || last.analysis.language !== language) {
    last = await pipeline.judge(text, { ...options, language, explain: true });
  }
  const { analysis, context } = last;
  const resolved = followLinks(analysis, resolver.resolve(analysis, { explain: true, settings: {}, ...context }));
  return {
    document: toDocument(resolved),
    conllu: writeConllu(resolved),
    rewritten: { names: rewrite(resolved, { mode: "names" }), pronouns: rewrite(resolved, { mode: "pronouns" }) },
  };
}

function explain(error: Error): string {
  return error instanceof ProdropError && error.code === "unsupported-language"
    ? "This looks like neither Spanish nor Turkish. If it is one of them, choose it under Language."
    : error.message;
}

let current = new AbortController();

addEventListener("message", ({ data: { id, question } }: MessageEvent<ToWorker>) => {
  current.abort();
  current = new AbortController();
  if (!question) return;
  answer(question, { signal: current.signal, onProgress: (done) => send({ type: "progress", id, done }) }).then(
    (answer) => send({ type: "answer", id, answer }),
    (error) => send({ type: "refusal", id, message: explain(error) }),
  );
});
