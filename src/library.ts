import type { Document } from "./core/document.js";
import { ProdropError } from "./core/errors.js";
import { check } from "./core/schema.js";
import { checkShareable } from "./known/schema.js";
import { detectLanguage } from "./languages/detect.js";
import {
  type AfterReading,
  CONLLU_OPTIONS,
  LABELLED_OPTIONS,
  READ_OPTIONS,
  RESOLVE_AGAIN_OPTIONS,
  RESOLVE_OPTIONS,
  REWRITE_AGAIN_OPTIONS,
  REWRITE_OPTIONS,
  type ReadOptions,
  type ResolveOptions,
  type RewriteOptions,
} from "./options.js";
import type { Pipeline } from "./pipeline.js";
import { openFile } from "./read/bytes.js";
import { readConllu } from "./read/conllu/read.js";
import { checkRewritable } from "./read/formats.js";
import type { LabelledDocument } from "./read/labelled.js";
import { asProse } from "./read/prose/prose.js";
import {
  decideSource,
  type JudgedSource,
  judgeSource,
  type Reading,
  resolveSource,
  rewriteSource,
  type Source,
  sourceDocument,
} from "./reading.js";
import { uniqueSentenceIds } from "./write/conllu/sentence-ids.js";
import { writeConllu } from "./write/conllu/write.js";
import { toLabelled } from "./write/labelled.js";
import { checkChunks } from "./write/rewrite/options.js";
import type { Rewritten } from "./write/rewrite/rewrite.js";
import { withNotes } from "./write/translate/notes.js";
import { TABLE_HEADER, tableRows } from "./write/translate/table.js";

/** A loaded model. Its methods may be called concurrently, and keep nothing between calls. */
export interface Resolver {
  /** Finds the text's pronouns, dropped ones too, and says who each refers to. Bytes are a file's: Unicode or Word. */
  resolve(text: string | Uint8Array, options?: ResolveOptions): Promise<Document>;
  /** The same for each document of CoNLL-U, whose words, tags and trees are kept. */
  resolveConllu(conllu: string, options?: Omit<ResolveOptions, "id" | "from" | "title" | "notes">): Promise<Document[]>;
  /** Puts names, or overt pronouns, where the text leaves them out. */
  rewrite(text: string | Uint8Array, options?: RewriteOptions): Promise<Rewritten>;
  /** Runs the model on a text once, so that it can be resolved again and again as corrections come. */
  read(text: string | Uint8Array, options?: ReadOptions): Promise<ReadText>;
  /** Frees the model's memory, once the calls under way have ended. Later calls are refused. */
  dispose(): Promise<void>;
}

/** A text that the model has read. Its methods run no network. A `known` replaces the one that it was read with. */
export interface ReadText {
  resolve(options?: AfterReading<ResolveOptions>): Promise<Document>;
  rewrite(options?: AfterReading<RewriteOptions>): Promise<Rewritten>;
  /** The result as a record of a labelled set, for `prodrop eval` and for training. Its text is the prose. */
  labelled(options?: Pick<ResolveOptions, "known" | "id">): Promise<LabelledDocument>;
}

/** @internal */
export type Calls = Omit<Resolver, "dispose">;

/** @internal */
export async function loadResolver(pipeline: Pipeline): Promise<Resolver> {
  await pipeline.model();
  return disposable(callsOn(pipeline), () => pipeline.release());
}

/** @internal */
export function disposable(calls: Calls, release: () => Promise<void>): Resolver {
  let disposal: Promise<void> | undefined;
  const underWay = new Set<Promise<unknown>>();
  async function use<Answer>(call: () => Promise<Answer>): Promise<Answer> {
    if (disposal)
      throw new ProdropError("invalid-model", "This resolver has been disposed of. Call load() for another.");
    const answer = call();
    underWay.add(answer);
    return answer.finally(() => underWay.delete(answer));
  }
  return {
    resolve: (...given) => use(() => calls.resolve(...given)),
    resolveConllu: (...given) => use(() => calls.resolveConllu(...given)),
    rewrite: (...given) => use(() => calls.rewrite(...given)),
    async read(...given) {
      const text = await use(() => calls.read(...given));
      return {
        resolve: (options) => use(() => text.resolve(options)),
        rewrite: (options) => use(() => text.rewrite(options)),
        labelled: (options) => use(() => text.labelled(options)),
      };
    },
    dispose() {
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
      if (sources.length > 1) checkShareable(options.known);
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
      checkRewriting(source, options);
      return rewriteSource(await resolveSource(pipeline, source, options), options);
    },
    async read(text, given = {}) {
      const options = check(READ_OPTIONS, given);
      const source = await sourceOf(text, options);
      return readText(source, await judgeSource(pipeline, source, options), options);
    },
  };
}

function readText(source: Source, judged: JudgedSource, first: ReadOptions): ReadText {
  const decided = ({ known = first.known, explain }: ResolveOptions) => decideSource(judged, { known, explain });
  return {
    async resolve(given = {}) {
      const options = check(RESOLVE_AGAIN_OPTIONS, given);
      return documentWriter(options, 1)(decided(options), options.id);
    },
    async rewrite(given = {}) {
      const options = check(REWRITE_AGAIN_OPTIONS, given);
      checkRewriting(source, options);
      return rewriteSource(decided(options), options);
    },
    async labelled(given = {}) {
      const options = check(LABELLED_OPTIONS, given);
      return toLabelled(decided(options).resolved, options.id?.toString());
    },
  };
}

function checkRewriting({ from, text }: Source, { chunks = [], mode }: RewriteOptions): void {
  if (mode !== "entities") checkRewritable(from);
  checkChunks(chunks, text.length);
}

/** Takes the `count` texts of one call in order, so that no id repeats in their CoNLL-U. */
function documentWriter({ words, conllu, csv, notes }: ResolveOptions, count: number) {
  const withUniqueIds = uniqueSentenceIds();
  let written = 0;
  return (reading: Reading, id: ResolveOptions["id"]): Document => {
    const { resolved, prose } = reading;
    const document = {
      ...sourceDocument(reading, { id, words }),
      ...(csv && { csv: TABLE_HEADER + tableRows(resolved, prose, id) }),
      ...(notes && { notes: withNotes(resolved, prose) }),
    };
    if (!conllu) return document;
    return {
      ...document,
      conllu: withUniqueIds(writeConllu(resolved, { id, key: String(written++), several: count > 1 })),
    };
  };
}

async function sourceOf(text: unknown, { from, title }: Pick<Source, "from" | "title">): Promise<Source> {
  if (!(text instanceof Uint8Array)) return { text: checked(text), from, title };
  return {
    from,
    ...(await openFile(text, "text", { keepsByteOrderMark: true })),
    ...(title !== undefined && { title }),
  };
}

/** @internal */
export function checked(text: unknown): string {
  if (typeof text === "string") return text;
  throw new ProdropError("invalid-input", `The text must be a string, not ${text === null ? "null" : typeof text}.`);
}
