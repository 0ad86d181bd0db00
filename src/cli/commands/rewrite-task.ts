import type { Document } from "../../core/document.js";
import { applySplices } from "../../core/edits.js";
import { ProdropError } from "../../core/errors.js";
import type { Span } from "../../core/syntax.js";
import { codepointCounter } from "../../write/codepoints.js";
import { editsInCodepoints, spansFromCodepoints } from "../../write/rewrite/codepoints.js";
import { checkChunks, type RewriteOptions } from "../../write/rewrite/options.js";
import { type Rewritten, rewrite } from "../../write/rewrite/rewrite.js";
import type { Task } from "../batch/task.js";
import { documentResolver } from "../document-resolver.js";
import type { InputDocument, Request } from "../input-formats.js";

export interface RewriteTaskOptions extends Omit<RewriteOptions, "chunks"> {
  readonly request: Request;
  readonly model?: string;
  readonly chunkField?: string;
  readonly format: "text" | "json";
  readonly offsets: Document["offsets"];
}

export function createTask(options: RewriteTaskOptions, threads: number): Task {
  const { mode, minConfidence, chunkField, format, offsets } = options;
  const resolve = documentResolver(options, threads);

  return async (source, { several, onProgress, format: from }) => {
    const chunks = chunkField === undefined ? undefined : chunksOf(source, chunkField, offsets);
    const resolved = await resolve(source, onProgress);
    const plain = rewrite({ ...resolved, text: source.text }, { mode, minConfidence, chunks });
    const { text, edits, chunks: passages } = from === "vtt" ? escaped(source.text, plain) : plain;
    if (format === "text") return several && !/[\r\n]$/.test(text) ? `${text}\n` : text;
    const { id, meta } = source;
    const counted = offsets === "codepoints" ? editsInCodepoints(source.text, edits) : edits;
    const record = {
      formatVersion: 1,
      offsets,
      id,
      language: resolved.language,
      text,
      edits: counted,
      chunks: passages,
      meta,
    };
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

/** WebVTT writes _H&M_ as `H&amp;M`. */
function escaped(source: string, rewritten: Rewritten): Rewritten {
  const edits = rewritten.edits.map((edit) => ({
    ...edit,
    replacement: edit.replacement.replace(/&(?!\w+;)/g, "&amp;"),
  }));
  return { text: applySplices(source, edits), edits };
}
