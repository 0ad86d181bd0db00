// The texts here are model-written and model-labelled, and no model is trained on them.
// `{Eva/Iván}` is a word's two forms. Everyone in a text changes gender at once, so it keeps its answers.
import { readFile } from "node:fs/promises";
import type { Language } from "../../src/core/syntax.js";

/** The labelled texts twice. Entity 1 is a woman in the first form and a man in the second. */
export async function inBothGenders(language: Language): Promise<[woman: string, man: string]> {
  const source = await readFile(new URL(`${language}.txt`, import.meta.url), "utf8");
  const inForm = (form: string) => source.replace(/\{(.*?)\/(.*?)\}/g, form);
  return [inForm("$1"), inForm("$2")];
}
