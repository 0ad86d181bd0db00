import type { ControlOptions } from "../core/control.js";
import type { Document } from "../core/document.js";
import type { Resolver } from "../library.js";
import { knownFromCodepoints, toCodepoints } from "../write/codepoints.js";
import { rewrittenInCodepoints, spansFromCodepoints } from "../write/rewrite/codepoints.js";
import type { Rewritten } from "../write/rewrite/rewrite.js";
import type { ResolveBody, RewriteBody } from "./requests.js";

/** The library's calls, with offsets in the caller's unit both ways. */
const OPERATIONS = {
  async resolve(resolver: Resolver, { text, offsets, ...options }: ResolveBody & ControlOptions): Promise<Document> {
    if (offsets !== "codepoints") return resolver.resolve(text, options);
    return toCodepoints(await resolver.resolve(text, { ...options, known: knownFromCodepoints(text, options.known) }));
  },

  async rewrite(resolver: Resolver, { text, offsets, ...options }: RewriteBody & ControlOptions): Promise<Rewritten> {
    if (offsets !== "codepoints") return resolver.rewrite(text, options);
    const chunks = options.chunks && spansFromCodepoints(text, options.chunks);
    const known = knownFromCodepoints(text, options.known);
    return rewrittenInCodepoints(text, await resolver.rewrite(text, { ...options, chunks, known }));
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
