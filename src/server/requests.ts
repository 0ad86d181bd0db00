// The bodies that the server takes, as types and as the JSON Schemas that check them.
import type { Document } from "../core/document.js";
import { LANGUAGES } from "../languages/registry.js";
import type { ResolveOptions, RewriteOptions } from "../options.js";
import { RESOLVERS } from "../resolve/registry.js";
import { REWRITE_MODES } from "../write/rewrite/rewrite.js";

type Body<Options> = Omit<Options, "signal" | "onProgress"> & {
  readonly text: string;
  readonly offsets?: Document["offsets"];
};
export type ResolveBody = Body<ResolveOptions>;
export type RewriteBody = Body<RewriteOptions>;

const EXAMPLE = { text: "Pedro vio a Ana en el parque. Estaba muy guapa.", language: "es" };

export const OFFSETS = {
  type: "string",
  enum: ["utf16", "codepoints"],
  description: "What offsets count: UTF-16 units (the default; JavaScript, Java) or code points (Python).",
};

export const SPAN = { start: { type: "integer", minimum: 0 }, end: { type: "integer", minimum: 0 } };

function body<Fields>(own: Record<Exclude<keyof Fields, keyof ResolveBody & keyof RewriteBody>, object>) {
  return {
    type: "object",
    required: ["text"],
    additionalProperties: false,
    examples: [EXAMPLE],
    properties: {
      text: { type: "string" },
      language: { type: "string", enum: LANGUAGES, description: "Told from the text when it is left out." },
      resolver: { type: "string", enum: Object.keys(RESOLVERS), description: "`neural` by default." },
      settings: { type: "object", description: "For the rule-based resolvers, as in a `--settings` file." },
      offsets: OFFSETS,
      ...own,
    },
  };
}

export const RESOLVE_BODY = body<ResolveBody>({
  explain: { type: "boolean", description: "Gives each pronoun an `explanation`." },
  id: { type: ["string", "number", "null"], description: "Comes back as the document's `id`." },
});

export const REWRITE_BODY = body<RewriteBody>({
  mode: { type: "string", enum: REWRITE_MODES, description: "`names` by default." },
  minConfidence: { type: "number", minimum: 0, maximum: 1, description: "Links below it are left alone." },
  chunks: {
    type: "array",
    description: "Passages that will be read apart. Only what points outside its own is rewritten.",
    items: { type: "object", required: ["start", "end"], properties: SPAN },
  },
});
