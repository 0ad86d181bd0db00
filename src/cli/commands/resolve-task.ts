import type { Document } from "../../core/document.js";
import { proseDocument, sourceDocument } from "../../reading.js";
import type { Task } from "../batch/task.js";
import { documentResolver } from "../document-resolver.js";
import type { Request } from "../input-formats.js";
import type { KnownRequest } from "../known.js";
import { type OutputFormatName, outputFormat } from "../output-formats.js";

export interface ResolveOptions {
  readonly request: Request;
  readonly known?: KnownRequest | undefined;
  readonly model?: string;
  readonly format: OutputFormatName;
  readonly offsets: Document["offsets"];
  readonly colour: boolean;
}

export function createTask({ request, known, model, format, offsets, colour }: ResolveOptions, threads: number): Task {
  const resolve = documentResolver({ request, known, model }, threads);
  const { write } = outputFormat(format);

  return async (source, context) => {
    const { key, several } = context;
    const style = { colour, several, offsets };
    if (source.resolve) return write({ document: source.resolve(request), key }, style);
    const reading = await resolve(source, context);
    // Programs get a file as it was given, and people its prose alone.
    const document = (format === "json" ? sourceDocument : proseDocument)(reading, {
      id: source.id,
      meta: source.meta,
    });
    return write({ document, reading, key }, style);
  };
}
