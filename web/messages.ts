// What the page and its worker say to each other.
import type { Document } from "../src/core/document.js";
import type { Known, KnownEntity } from "../src/core/known.js";
import type { Language, Span } from "../src/core/syntax.js";
import { FORMATS, type FormatName } from "../src/read/formats.js";
import type { Source } from "../src/reading.js";
import type { ResolverName } from "../src/resolve/registry.js";
import type { Rewritten } from "../src/write/rewrite/rewrite.js";
import type { Correction } from "./work/correct.js";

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

export const RESOLVER_NAMES = Object.keys(RESOLVER_TITLES) as ResolverName[];

export const SHOWN_MODES = ["names", "pronouns", "hints"] as const;
export type ShownMode = (typeof SHOWN_MODES)[number];

export type DownloadName = "known" | "labelled" | "rewritten" | "notes" | "csv" | "html" | "json" | "conllu";

export interface Question extends Source {
  /** If the text is records: which one is meant, from 0, and the field that holds its text. */
  readonly record: number;
  readonly textField?: string | undefined;
  readonly language?: Language | undefined;
  readonly resolver: ResolverName;
  /** Without any, a record's own are taken, or its labels. */
  readonly known?: Known | undefined;
}

export interface Request {
  readonly question: Question;
  /** Of the answer to the question. */
  readonly correction?: Correction | undefined;
  /** Leaves out the facts that do not fit, where they would be refused. */
  readonly lenient?: boolean;
}

export interface Answer {
  /** Of the prose, as it is shown. */
  readonly document: Document;
  /** Every noun phrase of the prose, in the order of their heads. */
  readonly phrases: readonly Span[];
  /** The text as it was given, which is rewritten, and where each pronoun starts in it. */
  readonly source: { readonly text: string; readonly starts: readonly number[] };
  readonly rewritten: Readonly<Record<ShownMode, Rewritten>>;
  readonly warnings: readonly string[];
  /** The question's facts, after the correction and without those that did not fit. */
  readonly known: Known;
  /** By entity id, the English form that the facts give it. */
  readonly stated: readonly KnownEntity["english"][];
  readonly isCorrectable: boolean;
  readonly downloads: readonly DownloadName[];
}

export interface DownloadRequest {
  readonly question: Question;
  readonly download: DownloadName;
  readonly mode: ShownMode;
}

export interface Download {
  readonly name: string;
  readonly content: string;
}

/** What the worker tells before its answer. */
export type News =
  | { readonly type: "progress"; readonly done: number }
  | { readonly type: "records"; readonly ids: readonly string[] | undefined }
  | { readonly type: "opening"; readonly document: Document };

/** Each stops the work on the one before; one without a request does nothing else. */
export interface ToWorker {
  readonly id: number;
  readonly request?: Request | DownloadRequest | undefined;
}

export type FromWorker =
  | { readonly type: "loading"; readonly done: number }
  | { readonly type: "loaded" }
  | { readonly type: "broken"; readonly message: string }
  | { readonly type: "news"; readonly id: number; readonly news: News }
  | { readonly type: "reply"; readonly id: number; readonly reply: Answer | Download }
  | { readonly type: "refusal"; readonly id: number; readonly message: string };

/** A message with the page's controls in place of the command's options. */
export const inPageTerms = (message: string): string =>
  message
    .replace(/name its language: --lang \w+/, "choose it under Language")
    .replace(/([Uu])se --from (\w+)/g, (_, u, name: FormatName) => `${u}se the format ${FORMATS[name].title}`)
    .replace("with --text-field", "under Text field")
    .replace(/^known\.(?:links|entities)\[\d+\]\S* /, "A correction ");
