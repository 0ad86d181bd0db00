import type { Language } from "../src/core/syntax.js";

const labelled = (...names: string[]) => names.map((name) => `labelled/${name}-dev.jsonl`);

/** In the folder of corpora. They choose checkpoints and calibration, and are never trained on. */
export const DEVELOPMENT_SETS: Readonly<Record<Language, readonly string[]>> = {
  es: ["es/es_ancora-dev.conllu", ...labelled("es", "es-modern", "es-everyday")],
  tr: labelled("tr", "tr-fiction", "tr-nonfiction", "tr-everyday"),
};
