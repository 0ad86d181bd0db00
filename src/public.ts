/** What the Node and browser entries both export. */
export type {
  Alternative,
  Antecedent,
  Document,
  DocumentSentence,
  DocumentWord,
  EnglishForm,
  Entity,
  EntityMention,
  Pronoun,
  Turn,
  Warning,
} from "./core/document.js";
export { type ErrorCode, ProdropError } from "./core/errors.js";
export type { Explanation } from "./core/explanation/explanation.js";
export type { Known, KnownEntity, KnownLink, Place } from "./core/known.js";
export type { Span } from "./core/syntax.js";
export type { Language } from "./languages/registry.js";
export type { ReadText, Resolver } from "./library.js";
export type { ReadOptions, ResolveOptions, RewriteOptions } from "./options.js";
export type { LabelledDocument } from "./read/labelled.js";
export type { TextRecord } from "./read/records/record.js";
export { type RecordOptions, readRecords } from "./read-records.js";
export type { ResolverName } from "./resolve/registry.js";
export type { Settings } from "./resolve/settings.js";
export { resolveTrees, type TreeOptions } from "./resolve-trees.js";
export type { Passage, PassageEntity } from "./write/passages.js";
export type { Edit, Rewritten } from "./write/rewrite/rewrite.js";
