import { toCodepoints } from "../document/codepoints.js";
import type { Document } from "../document/document.js";
import type { Resolver } from "../library.js";
import { editsInCodepoints, spansFromCodepoints } from "../rewrite/codepoints.js";
import type { Rewritten } from "../rewrite/rewrite.js";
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
