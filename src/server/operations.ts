import { codepointCounter, toCodepoints } from "../document/codepoints.js";
import type { Document } from "../document/document.js";
import type { Span } from "../document/syntax.js";
import type { Resolver } from "../library.js";
import type { Rewritten } from "../rewrite/rewrite.js";
import type { ResolveBody, RewriteBody } from "./requests.js";

const moved = ({ start, end }: Span, convert: (offset: number) => number): Span => ({
  start: convert(start),
  end: convert(end),
});

/** The library's calls, with offsets in the caller's unit both ways. */
export const OPERATIONS = {
  async resolve(resolver: Resolver, { text, offsets, ...options }: ResolveBody): Promise<Document> {
    const document = await resolver.resolve(text, options);
    return offsets === "codepoints" ? toCodepoints(document) : document;
  },

  async rewrite(resolver: Resolver, { text, offsets, ...options }: RewriteBody): Promise<Rewritten> {
    if (offsets !== "codepoints") return resolver.rewrite(text, options);
    const starts = Array.from(text.matchAll(/./gsu), ({ index }) => index);
    const toUnits = (offset: number) => starts[offset] ?? text.length + offset - starts.length;
    const chunks = options.chunks?.map((chunk) => moved(chunk, toUnits));
    const rewritten = await resolver.rewrite(text, { ...options, chunks });
    const count = codepointCounter(text);
    const edits = rewritten.edits.map((edit) => ({
      ...edit,
      ...moved(edit, count),
      pronoun: moved(edit.pronoun, count),
    }));
    return { ...rewritten, edits };
  },
};

export type Operation = keyof typeof OPERATIONS;
