import { oneOf, ProdropError } from "../core/errors.js";
import type { ResolvedText } from "../core/resolved.js";
import { createPipeline } from "../node.js";
import { RESOLVERS, type ResolverName } from "../resolve/registry.js";
import { type InputDocument, pipelineInput, type Request } from "./input-formats.js";

/** Resolves a run's documents as the user asked. For subtitles, the result's `text` is their speech. */
export function documentResolver(
  { request, model }: { readonly request: Request; readonly model?: string },
  threads: number,
): (source: InputDocument, onProgress: (fraction: number) => void) => Promise<ResolvedText> {
  const pipeline = createPipeline({ model, threads });
  const { lang, ...choices } = request;
  const resolver = oneOf("resolver", request.resolver ?? "neural", Object.keys(RESOLVERS) as ResolverName[]);
  const languages: readonly string[] = RESOLVERS[resolver].languages;

  return async (source, onProgress) => {
    const { input, language } = await pipelineInput(source, lang);
    // In a mixed corpus this is one record's fault, and no reason to stop.
    if (lang === undefined && !languages.includes(language)) {
      const problem = `${resolver} takes only ${languages.join(", ")}, and this text is ${language}. Use another --resolver.`;
      throw new ProdropError("unsupported-language", problem);
    }
    return pipeline.resolve(input, { ...choices, language, onProgress });
  };
}
