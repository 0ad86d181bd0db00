import type { Document } from "./core/document.js";
import { ProdropError } from "./core/errors.js";
import { check, fields } from "./core/schema.js";
import { detectLanguage } from "./languages/detect.js";
import {
  CONTROL_FIELDS,
  RESOLVE_FIELDS,
  RESOLVE_OPTIONS,
  REWRITE_OPTIONS,
  type ResolveOptions,
  type RewriteOptions,
} from "./options.js";
import type { Pipeline } from "./pipeline.js";
import { openFile } from "./read/bytes.js";
import { readConllu } from "./read/conllu/read.js";
import { checkRewritable } from "./read/formats.js";
import { asProse } from "./read/prose/prose.js";
import { type Reading, resolveSource, rewriteSource, type Source, sourceDocument } from "./reading.js";
import { uniqueSentenceIds } from "./write/conllu/sentence-ids.js";
import { writeConllu } from "./write/conllu/write.js";
import { checkChunks } from "./write/rewrite/options.js";
import type { Rewritten } from "./write/rewrite/rewrite.js";

/** A loaded model. Its methods may be called concurrently, and keep nothing between calls. */
export interface Resolver {
  /** Finds the text's pronouns, dropped ones too, and says who each refers to. Bytes are a file's: Unicode or Word. */
  resolve(text: string | Uint8Array, options?: ResolveOptions): Promise<Document>;
  /** The same for each document of CoNLL-U, whose words, tags and trees are kept. */
  resolveConllu(conllu: string, options?: Omit<ResolveOptions, "id" | "from">): Promise<Document[]>;
  /** Puts names, or overt pronouns, where the text leaves them out. */
  rewrite(text: string | Uint8Array, options?: RewriteOptions): Promise<Rewritten>;
  /** Frees the model's memory, once the calls under way have ended. Later calls are refused. */
  dispose(): Promise<void>;
}

export interface Releasable {
  /** Frees what the garbage collector does not see. */
  release(): Promise<void>;
}

type Calls = Omit<Resolver, "dispose">;

const { id: _, from: __, ...CONLLU_FIELDS } = RESOLVE_FIELDS;
const CONLLU_OPTIONS = fields({ ...CONLLU_FIELDS, ...CONTROL_FIELDS });

/** @internal */
export async function loadResolver(pipeline: Pipeline & Releasable): Promise<Resolver> {
  await pipeline.model();
  const { release } = pipeline;
  let calls: Calls | undefined = callsOn(pipeline);
  let disposal: Promise<void> | undefined;
  const underWay = new Set<Promise<unknown>>();
  async function use<Answer>(call: (calls: Calls) => Promise<Answer>): Promise<Answer> {
    if (!calls) throw new ProdropError("invalid-model", "This resolver has been disposed of. Call load() for another.");
    const answer = call(calls);
    underWay.add(answer);
    return answer.finally(() => underWay.delete(answer));
  }
  return {
    resolve: (...given) => use(({ resolve }) => resolve(...given)),
    resolveConllu: (...given) => use(({ resolveConllu }) => resolveConllu(...given)),
    rewrite: (...given) => use(({ rewrite }) => rewrite(...given)),
    dispose() {
      calls = undefined;
      disposal ??= Promise.allSettled(underWay).then(release);
      return disposal;
    },
  };
}

function callsOn(pipeline: Pipeline): Calls {
  return {
    async resolve(text, given = {}) {
      const options = check(RESOLVE_OPTIONS, given);
      const reading = await resolveSource(pipeline, await sourceOf(text, options), options);
      return documentWriter(options, 1)(reading, options.id);
    },
    async resolveConllu(conllu, given = {}) {
      const options = check(CONLLU_OPTIONS, given);
      const sources = readConllu(checked(conllu), { file: "conllu" });
      const write = documentWriter(options, sources.length);
      const documents: Document[] = [];
      for (const source of sources) {
        const language = options.language ?? detectLanguage(source.text);
        const onProgress = (done: number) => options.onProgress?.((documents.length + done) / sources.length);
        const resolved = await pipeline.resolve({ ...source, language }, { ...options, onProgress });
        documents.push(write({ prose: asProse(source.text), resolved, warnings: [] }, source.id));
      }
      return documents;
    },
    async rewrite(text, given = {}) {
      const options = check(REWRITE_OPTIONS, given);
      const source = await sourceOf(text, options);
      checkRewritable(source.from);
      checkChunks(options.chunks ?? [], source.text.length);
      return rewriteSource(await resolveSource(pipeline, source, options), options);
    },
  };
}

/** Takes the `count` texts of one call in order, so that no id repeats in their CoNLL-U. */
function documentWriter({ words, conllu }: ResolveOptions, count: number) {
  const withUniqueIds = uniqueSentenceIds();
  let written = 0;
  return (reading: Reading, id: ResolveOptions["id"]): Document => {
    const document = sourceDocument(reading, { id, words });
    if (!conllu) return document;
    return {
      ...document,
      conllu: withUniqueIds(writeConllu(reading.resolved, { id, key: String(written++), several: count > 1 })),
    };
  };
}

async function sourceOf(text: unknown, { from }: Pick<Source, "from">): Promise<Source> {
  if (!(text instanceof Uint8Array)) return { text: checked(text), from };
  return { from, ...(await openFile(text, "text", { keepsByteOrderMark: true })) };
}

function checked(text: unknown): string {
  if (typeof text === "string") return text;
  throw new ProdropError("invalid-input", `The text must be a string, not ${text === null ? "null" : typeof text}.`);
}
