import type { Document } from "../core/document.js";
import type { Resolver } from "../library.js";
import type { ControlOptions } from "../options.js";
import { toCodepoints } from "../write/codepoints.js";
import { rewrittenInCodepoints, spansFromCodepoints } from "../write/rewrite/codepoints.js";
import type { Rewritten } from "../write/rewrite/rewrite.js";
import type { ResolveBody, RewriteBody } from "./requests.js";

/** The library's calls, with offsets in the caller's unit both ways. */
const OPERATIONS = {
  async resolve(resolver: Resolver, { text, offsets, ...options }: ResolveBody & ControlOptions): Promise<Document> {
    const document = await resolver.resolve(text, options);
    return offsets === "codepoints" ? toCodepoints(document) : document;
  },

  async rewrite(resolver: Resolver, { text, offsets, ...options }: RewriteBody & ControlOptions): Promise<Rewritten> {
    if (offsets !== "codepoints") return resolver.rewrite(text, options);
    const chunks = options.chunks && spansFromCodepoints(text, options.chunks);
    return rewrittenInCodepoints(text, await resolver.rewrite(text, { ...options, chunks }));
  },
};

export type Operation = keyof typeof OPERATIONS;

export interface Job {
  readonly operation: Operation;
  /** Checked by the operation's schema. */
  readonly body: unknown;
}

export function perform(resolver: Resolver, { operation, body }: Job, signal: AbortSignal): Promise<object> {
  return OPERATIONS[operation](resolver, { ...(body as ResolveBody & RewriteBody), signal });
}
