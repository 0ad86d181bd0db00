// What the page and its worker say to each other.
import type { Document } from "../src/core/document.js";
import type { Language } from "../src/core/syntax.js";
import { FORMATS, type FormatName } from "../src/read/formats.js";
import type { Source } from "../src/reading.js";
import type { ResolverName } from "../src/resolve/registry.js";
import type { RewriteMode, Rewritten } from "../src/write/rewrite/rewrite.js";

export const RESOLVER_TITLES: Readonly<Record<ResolverName, string>> = {
  neural: "Learned model",
  supar: "SUPAR",
  hobbs: "Hobbs",
  "hobbs-ranked": "Hobbs, ranked",
  "lappin-leass": "Lappin and Leass",
  centering: "Centering",
  statistical: "Statistical",
  proximity: "Proximity",
};

export interface Question extends Source {
  /** If the text is records: which one is meant, from 0, and the field that holds its text. */
  readonly record: number;
  readonly textField: string | undefined;
  readonly language: Language | undefined;
  readonly resolver: ResolverName;
}

export interface Answer {
  /** Of the prose, as it is shown. */
  readonly document: Document;
  /** Of the text as it was given, as it is downloaded. */
  readonly source: Document;
  readonly conllu: string;
  readonly rewritten: Readonly<Record<RewriteMode, Rewritten>>;
}

/** Each stops the work on the one before; one without a question does nothing else. */
export interface ToWorker {
  readonly id: number;
  readonly question?: Question;
}

export type FromWorker =
  | { readonly type: "loading"; readonly done: number }
  | { readonly type: "loaded" }
  | { readonly type: "broken"; readonly message: string }
  | { readonly type: "progress"; readonly id: number; readonly done: number }
  | { readonly type: "records"; readonly id: number; readonly ids: readonly string[] | undefined }
  | { readonly type: "answer"; readonly id: number; readonly answer: Answer }
  | { readonly type: "refusal"; readonly id: number; readonly message: string };

/** A message with the page's controls in place of the command's options. */
export const inPageTerms = (message: string): string =>
  message
    .replace(/name its language: --lang \w+/, "choose it under Language")
    .replace(/([Uu])se --from (\w+)/g, (_, u, name: FormatName) => `${u}se the format ${FORMATS[name].title}`)
    .replace("with --text-field", "under Text field");
