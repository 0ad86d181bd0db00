import { BaseDocumentTransformer, Document, type DocumentInterface } from "@langchain/core/documents";
import PQueue from "p-queue";
import * as v from "valibot";
import type { ControlOptions } from "./core/control.js";
import { ProdropError } from "./core/errors.js";
import { check, fields, isRecord } from "./core/schema.js";
import { checkShareable } from "./known/schema.js";
import type { Resolver } from "./library.js";
import { forRewriting, REWRITE_FIELDS, type RewriteOptions } from "./options.js";
import { formatOfText, isRecordFormat } from "./read/formats.js";
import { titleOf } from "./read/records/record.js";
import { locateChunks, spacedAs } from "./write/rewrite/locate-chunks.js";

/** A short document is one window, which keeps only one core busy. */
const DOCUMENTS_AT_ONCE = 4;

type Splitter = Pick<BaseDocumentTransformer, "transformDocuments">;

export interface ProdropTransformerOptions extends Omit<RewriteOptions, "chunks" | keyof ControlOptions> {
  /** Cuts each document into chunks, as any LangChain text splitter does. Without it documents stay whole. */
  readonly splitter?: Splitter | undefined;
}

const { chunks: _, ...OWN_FIELDS } = REWRITE_FIELDS;
const isSplitter = (value: unknown) => isRecord(value) && typeof value.transformDocuments === "function";
const OPTIONS = forRewriting(
  fields({ ...OWN_FIELDS, splitter: v.optional(v.custom<Splitter>(isSplitter, "a LangChain text splitter")) }),
);

/**
 * Splits documents into chunks that still say who they are about: in their words, or with `mode: "entities"` in
 * their metadata. It must be given whole documents, and split them itself, because a chunk's pronouns point into the
 * chunks before it. What is in another language, or is records, is only split, and its chunks' metadata has
 * `prodropSkipped`.
 */
export class ProdropTransformer extends BaseDocumentTransformer {
  readonly #resolver: Pick<Resolver, "rewrite">;
  readonly #options: ProdropTransformerOptions;

  /** `resolver` is what `load()` gives. */
  constructor(resolver: Pick<Resolver, "rewrite">, options: ProdropTransformerOptions = {}) {
    super();
    if (typeof resolver?.rewrite !== "function") {
      throw new ProdropError(
        "invalid-option",
        "Give a loaded resolver first: new ProdropTransformer(await load(), { splitter }).",
      );
    }
    this.#resolver = resolver;
    this.#options = check(OPTIONS, options);
  }

  override async transformDocuments(documents: DocumentInterface[]): Promise<DocumentInterface[]> {
    if (documents.length > 1) checkShareable(this.#options.known);
    const queue = new PQueue({ concurrency: DOCUMENTS_AT_ONCE });
    const transforms = documents.map((document, index) =>
      queue.add(() => this.#transform(document)).catch((error) => Promise.reject(naming(document, index, error))),
    );
    Promise.all(transforms).catch(() => queue.clear());
    const results: DocumentInterface[][] = [];
    // In order, so that the first bad document is the one that is named.
    for (const transform of transforms) results.push(await transform);
    return results.flat();
  }

  async #transform(document: DocumentInterface): Promise<DocumentInterface[]> {
    const { splitter, ...options } = this.#options;
    const text = document?.pageContent;
    if (typeof text !== "string") throw new ProdropError("invalid-input", "Its pageContent must be a string.");
    const pieces = splitter ? await splitter.transformDocuments([document]) : [document];
    const contents = pieces.map(({ pageContent }) => pageContent);
    const whole = options.mode === "entities" ? [{ start: 0, end: text.length }] : undefined;
    const chunks = splitter ? locateChunks(text, contents) : whole;
    try {
      const title = titleOf({ meta: document.metadata ?? {} }) ?? options.title;
      const rewritten = await this.#resolver.rewrite(text, { ...options, title, chunks });
      const texts = chunks?.map(({ start, end }, at) =>
        spacedAs(contents[at] ?? "", text.slice(start, end), rewritten.chunks?.[at] ?? ""),
      );
      return pieces.map(({ id, metadata }, at) => {
        const { start, end } = chunks?.[at] ?? { start: 0, end: text.length };
        const skipped = rewritten.warnings?.find((warning) => warning.start < end && start < warning.end);
        const entities = rewritten.passages?.[at]?.entities;
        const marked = {
          ...metadata,
          // Many vector stores keep and filter lists of strings, but not of objects.
          ...(entities && { prodropEntities: entities, prodropNames: entities.map(({ name }) => name) }),
          ...(skipped && { prodropSkipped: skipped.message }),
        };
        return new Document({ id, pageContent: texts?.[at] ?? rewritten.text, metadata: marked });
      });
    } catch (error) {
      if (!(error instanceof ProdropError)) throw error;
      if (error.code !== "unsupported-language" && (options.from || !isRecordFormat(formatOfText(text)))) throw error;
      return pieces.map(
        (piece) => new Document({ ...piece, metadata: { ...piece.metadata, prodropSkipped: error.message } }),
      );
    }
  }
}

function naming(document: DocumentInterface | undefined, index: number, error: unknown): unknown {
  if (!(error instanceof ProdropError)) return error;
  const name = document?.id ?? document?.metadata?.source;
  return new ProdropError(error.code, `Document ${index}${name ? ` (${name})` : ""}: ${error.message}`, {
    cause: error,
  });
}
