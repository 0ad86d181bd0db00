import { BaseDocumentTransformer, Document, type DocumentInterface } from "@langchain/core/documents";
import { ProdropError } from "./core/errors.js";
import type { Span } from "./core/syntax.js";
import type { Resolver, RewriteOptions } from "./library.js";

export interface ProdropTransformerOptions extends Omit<RewriteOptions, "chunks" | "signal" | "onProgress"> {
  /** Cuts each document into chunks, as any LangChain text splitter does. Without it documents stay whole. */
  readonly splitter?: Pick<BaseDocumentTransformer, "transformDocuments"> | undefined;
}

/**
 * Splits documents into chunks that still say who they are about. It must be given whole documents, and split them
 * itself, because a chunk's pronouns point into the chunks before it.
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
    this.#options = options;
  }

  override async transformDocuments(documents: DocumentInterface[]): Promise<DocumentInterface[]> {
    const results: DocumentInterface[][] = [];
    for (const document of documents) results.push(await this.#transform(document));
    return results.flat();
  }

  async #transform(document: DocumentInterface): Promise<DocumentInterface[]> {
    const { splitter, ...options } = this.#options;
    const { pageContent: text } = document;
    const pieces = splitter ? await splitter.transformDocuments([document]) : [document];
    const chunks = splitter && locate(text, pieces);
    const rewritten = await this.#resolver.rewrite(text, { ...options, chunks });
    const texts = rewritten.chunks ?? [rewritten.text];
    return pieces.map(
      ({ id, pageContent, metadata }, at) => new Document({ id, pageContent: texts[at] ?? pageContent, metadata }),
    );
  }
}

/** Splitters give no offsets. Each chunk starts after the one before it, ends no sooner, and may overlap it. */
function locate(text: string, pieces: readonly DocumentInterface[]): Span[] {
  let previous: Span = { start: -1, end: 0 };
  return pieces.map(({ pageContent }, at) => {
    // In text that repeats itself, the last place that leaves no words out is taken.
    const reach = previous.end + (/^\s*/.exec(text.slice(previous.end))?.[0].length ?? 0);
    const adjoining = text.slice(previous.start + 1, reach + pageContent.length).lastIndexOf(pageContent);
    const start =
      adjoining >= 0 ? previous.start + 1 + adjoining : text.indexOf(pageContent, Math.max(0, previous.start));
    if (start < 0) {
      const problem = `Chunk ${at} is not found in its document. Use a splitter that only cuts, such as RecursiveCharacterTextSplitter.`;
      throw new ProdropError("invalid-input", problem);
    }
    previous = { start, end: start + pageContent.length };
    return previous;
  });
}
