import type { Document } from "../../core/document.js";
import { toDocument } from "../../write/to-document.js";
import type { Task } from "../batch/task.js";
import { documentResolver } from "../document-resolver.js";
import type { Request } from "../input-formats.js";
import { type OutputFormatName, outputFormat } from "../output-formats.js";

export interface ResolveOptions {
  readonly request: Request;
  readonly model?: string;
  readonly format: OutputFormatName;
  readonly offsets: Document["offsets"];
  readonly colour: boolean;
}

export function createTask({ request, model, format, offsets, colour }: ResolveOptions, threads: number): Task {
  const resolve = documentResolver({ request, model }, threads);
  const { write } = outputFormat(format);

  return async (source, { key, several, onProgress }) => {
    const style = { colour, several, offsets };
    if (source.resolve) return write({ document: source.resolve(request), key }, style);
    const read = await resolve(source, onProgress);
    // Programs get a subtitle file as it was given, and people its speech alone.
    const resolved = format === "json" ? { ...read, text: source.text } : read;
    return write({ document: toDocument(resolved, { id: source.id, meta: source.meta }), resolved, key }, style);
  };
}
