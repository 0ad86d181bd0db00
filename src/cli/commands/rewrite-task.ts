import type { Document } from "../../core/document.js";
import { ProdropError } from "../../core/errors.js";
import type { Span } from "../../core/syntax.js";
import { checkRewritable, declaringUtf8 } from "../../read/formats.js";
import { rewriteSource } from "../../reading.js";
import { codepointCounter } from "../../write/codepoints.js";
import { rewrittenInCodepoints, spansFromCodepoints } from "../../write/rewrite/codepoints.js";
import { checkChunks, type RewriteOptions } from "../../write/rewrite/options.js";
import type { Task } from "../batch/task.js";
import { documentResolver } from "../document-resolver.js";
import type { InputDocument, Request } from "../input-formats.js";
import type { KnownRequest } from "../known.js";

export interface RewriteTaskOptions extends Omit<RewriteOptions, "chunks"> {
  readonly request: Request;
  readonly known?: KnownRequest | undefined;
  readonly model?: string;
  readonly chunkField?: string;
  readonly format: "text" | "json";
  readonly offsets: Document["offsets"];
}

export function createTask(options: RewriteTaskOptions, threads: number): Task {
  const { mode, minConfidence, chunkField, format, offsets } = options;
  const resolve = documentResolver(options, threads);

  return async (source, context) => {
    if (mode !== "entities") checkRewritable(source.from);
    const chunks = chunkField === undefined ? undefined : chunksOf(source, chunkField, offsets);
    const reading = await resolve(source, context);
    const rewritten = rewriteSource(reading, { mode, minConfidence, chunks });
    // A page's own `<meta charset>` would now be wrong, and a byte-order mark overrules it.
    const isRecoded = source.from === "html" && context.encoding !== "utf-8";
    const text = isRecoded ? rewritten.text.replace(/^\uFEFF?/, "\uFEFF") : declaringUtf8(rewritten.text);
    if (format === "text") return context.several && !/[\r\n]$/.test(text) ? `${text}\n` : text;
    const { id, meta } = source;
    const counted = offsets === "codepoints" ? rewrittenInCodepoints(source.text, rewritten) : rewritten;
    const record = { formatVersion: 1, offsets, id, language: reading.resolved.language, ...counted, meta };
    return `${JSON.stringify(record)}\n`;
  };
}

function chunksOf({ text, meta = {} }: InputDocument, field: string, offsets: Document["offsets"]): readonly Span[] {
  if (!Object.hasOwn(meta, field)) {
    const example = `${JSON.stringify(field)}: [{"start": 0, "end": 120}]`;
    throw new ProdropError("invalid-input", `The record lacks the field that --chunks names. Add ${example}.`);
  }
  const inCodepoints = offsets === "codepoints";
  const chunks = checkChunks(meta[field], inCodepoints ? codepointCounter(text)(text.length) : text.length);
  return inCodepoints ? spansFromCodepoints(text, chunks) : chunks;
}
