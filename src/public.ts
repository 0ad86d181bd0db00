/** What the Node and browser entries both export. */
export type {
  Alternative,
  Antecedent,
  Document,
  EnglishForm,
  Entity,
  EntityMention,
  Pronoun,
} from "./document/document.js";
export type { Language, Span } from "./document/syntax.js";
export { type ErrorCode, ProdropError } from "./errors.js";
export { resolveTrees, type TreeOptions } from "./formats/trees.js";
export type { ResolveOptions, Resolver, RewriteOptions } from "./library.js";
export type { Explanation } from "./resolvers/explanation.js";
export type { ResolverName } from "./resolvers/registry.js";
export type { Settings } from "./resolvers/settings.js";
export type { Edit, Rewritten } from "./rewrite/rewrite.js";
