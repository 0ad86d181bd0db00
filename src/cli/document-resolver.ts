import { oneOf, ProdropError } from "../core/errors.js";
import type { Language, ParsedText } from "../core/syntax.js";
import { detectLanguage } from "../languages/detect.js";
import { LANGUAGES } from "../languages/registry.js";
import { createPipeline } from "../node.js";
import type { PipelineOptions } from "../pipeline.js";
import { asProse } from "../read/prose/prose.js";
import { type Reading, resolveSource } from "../reading.js";
import { RESOLVERS, type ResolverName } from "../resolve/registry.js";
import type { TaskContext } from "./batch/task.js";
import type { InputDocument, Request } from "./input-formats.js";
import { type KnownRequest, knownOf } from "./known.js";

/** Resolves a run's documents as the user asked. */
export function documentResolver(
  {
    request,
    known: facts,
    model,
  }: { readonly request: Request; readonly known?: KnownRequest | undefined; readonly model?: string },
  threads: number,
): (source: InputDocument, context: TaskContext) => Promise<Reading> {
  const pipeline = createPipeline({ model, threads });
  const { lang, ...choices } = request;
  const resolver = oneOf("resolver", request.resolver ?? "neural", Object.keys(RESOLVERS) as ResolverName[]);
  const { languages } = RESOLVERS[resolver];

  function resolve(input: string | ParsedText, options: PipelineOptions = {}) {
    // In a mixed corpus this is one record's fault, and no reason to stop.
    if (lang === undefined && !languages.includes(options.language as Language)) {
      const problem = `${resolver} takes only ${languages.join(", ")}, and this text is ${options.language}.`;
      throw new ProdropError("unsupported-language", `${problem} Use another --resolver.`);
    }
    return pipeline.resolve(input, options).catch((error) => {
      // So are a record's own facts, where they do not fit it.
      const isOwn = facts?.field !== undefined && error instanceof ProdropError && error.code === "invalid-option";
      throw isOwn ? new ProdropError("invalid-input", error.message, { cause: error }) : error;
    });
  }

  let hasMissedField = false;
  return async (source, { onProgress, warn, several }) => {
    // The name may be mistyped.
    if (facts?.field !== undefined && !Object.hasOwn(source.meta ?? {}, facts.field) && !hasMissedField) {
      hasMissedField = true;
      warn(`The record has no field ${JSON.stringify(facts.field)}. Such records are read without facts of their own.`);
    }
    const known = facts && knownOf(source, facts, several);
    const { text, sentences } = source;
    const language = lang && oneOf("--lang", lang, LANGUAGES);
    if (sentences) {
      const parsed = { language: language ?? detectLanguage(text), text, sentences };
      const resolved = await resolve(parsed, { ...choices, known, language: parsed.language, onProgress });
      return { prose: asProse(text), resolved, warnings: [] };
    }
    const reading = await resolveSource({ resolve }, source, { ...choices, known, language, onProgress });
    for (const { message } of reading.warnings) warn(message);
    return reading;
  };
}
