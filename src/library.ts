import type { Document } from "./core/document.js";
import { oneOf, ProdropError } from "./core/errors.js";
import type { Language, ParsedText } from "./core/syntax.js";
import { LANGUAGES } from "./core/syntax.js";
import { detectLanguage } from "./languages/detect.js";
import type { Pipeline } from "./pipeline.js";
import { readConllu } from "./read/conllu/read.js";
import type { ResolverName } from "./resolve/registry.js";
import { checkSettings, type Settings } from "./resolve/settings.js";
import { type RewriteOptions as EditOptions, type Rewritten, rewrite } from "./write/rewrite/rewrite.js";
import { toDocument } from "./write/to-document.js";

export interface CommonOptions {
  /** Told from the text when it is left out. */
  readonly language?: Language | undefined;
  /** `neural`, the learned resolver, by default. */
  readonly resolver?: ResolverName | undefined;
  /** For the rule-based resolvers. */
  readonly settings?: Settings | undefined;
  /** Stops the work; the promise rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Called with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: ((done: number) => void) | undefined;
}

export interface ResolveOptions extends CommonOptions {
  /** Gives each pronoun an `explanation`. */
  readonly explain?: boolean | undefined;
  /** Comes back as the document's `id`. */
  readonly id?: Document["id"] | undefined;
}

export interface RewriteOptions extends CommonOptions, EditOptions {}

/** A loaded model. Its methods may be called concurrently, and keep nothing between calls. */
export interface Resolver {
  /** Finds the text's pronouns, dropped ones too, and says who each refers to. */
  resolve(text: string, options?: ResolveOptions): Promise<Document>;
  /** The same for each document of CoNLL-U, whose words, tags and trees are kept. */
  resolveConllu(conllu: string, options?: Omit<ResolveOptions, "id">): Promise<Document[]>;
  /** Puts names, or overt pronouns, where the text leaves them out. */
  rewrite(text: string, options?: RewriteOptions): Promise<Rewritten>;
}

export function createResolver(pipeline: Pipeline): Resolver {
  const run = (input: string | ParsedText, options: ResolveOptions) =>
    pipeline.resolve(input, { ...options, settings: checkSettings(options.settings ?? {}) });
  return {
    resolve: async (text, options = {}) => toDocument(await run(checked(text), options), { id: options.id }),
    async resolveConllu(conllu, options = {}) {
      const sources = readConllu(checked(conllu), { file: "conllu" });
      const documents: Document[] = [];
      for (const source of sources) {
        const language = oneOf("language", options.language ?? detectLanguage(source.text), LANGUAGES);
        const onProgress = (done: number) => options.onProgress?.((documents.length + done) / sources.length);
        documents.push(toDocument(await run({ ...source, language }, { ...options, onProgress }), { id: source.id }));
      }
      return documents;
    },
    rewrite: async (text, options = {}) => rewrite(await run(checked(text), options), options),
  };
}

function checked(text: unknown): string {
  if (typeof text === "string") return text;
  throw new ProdropError("invalid-input", `The text must be a string, not ${text === null ? "null" : typeof text}.`);
}
