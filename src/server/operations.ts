import type { Document } from "../core/document.js";
import type { Resolver } from "../library.js";
import { toCodepoints } from "../write/codepoints.js";
import { editsInCodepoints, spansFromCodepoints } from "../write/rewrite/codepoints.js";
import type { Rewritten } from "../write/rewrite/rewrite.js";
import type { ResolveBody, RewriteBody } from "./requests.js";

/** The library's calls, with offsets in the caller's unit both ways. */
export const OPERATIONS = {
  async resolve(resolver: Resolver, { text, offsets, ...options }: ResolveBody): Promise<Document> {
    const document = await resolver.resolve(text, options);
    return offsets === "codepoints" ? toCodepoints(document) : document;
  },

  async rewrite(resolver: Resolver, { text, offsets, ...options }: RewriteBody): Promise<Rewritten> {
    if (offsets !== "codepoints") return resolver.rewrite(text, options);
    const chunks = options.chunks && spansFromCodepoints(text, options.chunks);
    const rewritten = await resolver.rewrite(text, { ...options, chunks });
    return { ...rewritten, edits: editsInCodepoints(text, rewritten.edits) };
  },
};

export type Operation = keyof typeof OPERATIONS;
