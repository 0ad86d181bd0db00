import type { Document } from "../../document/document.js";
import { toDocument } from "../../document/to-document.js";
import { oneOf, ProdropError } from "../../errors.js";
import { createPipeline } from "../../node.js";
import { RESOLVERS, type ResolverName } from "../../resolvers/registry.js";
import type { Task } from "../batch/task.js";
import { pipelineInput, type Request } from "../input-formats.js";
import { type OutputFormatName, outputFormat } from "../output-formats.js";

export interface ResolveOptions {
  readonly request: Request;
  readonly model?: string;
  readonly format: OutputFormatName;
  readonly offsets: Document["offsets"];
  readonly colour: boolean;
}

export function createTask({ request, model, format, offsets, colour }: ResolveOptions, threads: number): Task {
  const pipeline = createPipeline({ model, threads });
  const { lang, ...choices } = request;
  const { write } = outputFormat(format);
  const resolver = oneOf("resolver", request.resolver ?? "neural", Object.keys(RESOLVERS) as ResolverName[]);
  const languages: readonly string[] = RESOLVERS[resolver].languages;

  return async (source, { key, several, onProgress }) => {
    const style = { colour, several, offsets };
    if (source.resolve) return write({ document: source.resolve(request), key }, style);
    const { input, language } = await pipelineInput(source, lang);
    // In a mixed corpus this is one record's fault, and no reason to stop.
    if (lang === undefined && !languages.includes(language)) {
      const problem = `${resolver} takes only ${languages.join(", ")}, and this text is ${language}. Use another --resolver.`;
      throw new ProdropError("unsupported-language", problem);
    }
    const resolved = await pipeline.resolve(input, { ...choices, language, onProgress });
    return write({ document: toDocument(resolved, { id: source.id, meta: source.meta }), resolved, key }, style);
  };
}
