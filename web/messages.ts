// What the page and its worker say to each other.
import type { Document } from "../src/core/document.js";
import type { Language } from "../src/core/syntax.js";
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

export interface Question {
  readonly text: string;
  readonly language: Language | undefined;
  readonly resolver: ResolverName;
}

export interface Answer {
  readonly document: Document;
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
  | { readonly type: "answer"; readonly id: number; readonly answer: Answer }
  | { readonly type: "refusal"; readonly id: number; readonly message: string };
