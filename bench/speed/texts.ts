import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Language } from "../../src/core/syntax.js";
import { LARGE, locateModel } from "../../src/node/model-files.js";
import { readConllu } from "../../src/read/conllu/read.js";
import { readInlineLabels } from "../../src/read/inline-labels.js";
import { readLabelled } from "../../src/read/labelled.js";

export interface BenchOptions {
  readonly data: string | undefined;
  readonly torch?: string;
  readonly spacy?: string;
  readonly model?: string;
  /** Of each language, for comparing the runtimes. */
  readonly words?: number;
}

export interface BenchModel {
  readonly name: string;
  readonly model: string | undefined;
  /** How much of each text it reads, so that a slow model takes no longer. */
  readonly share: number;
}

/** The one that was asked for, or else the bundled one and, if it has been downloaded, `large`. */
export async function modelsOf({ model }: BenchOptions): Promise<BenchModel[]> {
  const [bundled, large] = [
    { name: "bundled", model: undefined, share: 1 },
    { name: LARGE, model: LARGE, share: 0.25 },
  ];
  if (model) return [[bundled, large].find(({ name }) => name === model) ?? { name: model, model, share: 1 }];
  const found = await locateModel(LARGE).catch(({ message }: Error) => console.error(message));
  return found ? [bundled, large] : [bundled];
}

export const SHORT_TEXT = "Luisa llegó tarde a la reunión. Estaba muy cansada.";

export const inProject = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const read = (...path: string[]) => readFileSync(join(...path), "utf8");

/** The development sets' documents, or without them the project's own longer texts. */
export function documents(data: string | undefined, language: Language): string[] {
  const own = () =>
    readdirSync(inProject("training/data"))
      .filter((name) => new RegExp(`^${language}-(stories|news|encyclopaedia)-0`).test(name))
      .flatMap((name) => readInlineLabels(read(inProject("training/data"), name)));
  const development = (folder: string) =>
    language === "es"
      ? readConllu(read(folder, "es/es_ancora-dev.conllu"), { file: "es_ancora-dev" })
      : readLabelled(read(folder, "labelled/tr-dev.jsonl"), { file: "tr-dev" });
  return (data === undefined ? own() : development(data)).map(({ text }) => text);
}

/** Words between spaces. Treebanks also count punctuation, which would raise every figure by about a sixth. */
export function countWords(text: string): number {
  return text.match(/\S+/g)?.length ?? 0;
}

export const firstWords = (text: string, words: number): string =>
  (text.match(/\S+\s*/g) ?? []).slice(0, words).join("");

const repeated = (language: Language) => `${documents(undefined, language).join("\n\n")}\n\n`.repeat(20);

/** The start of the longest novel, or of the project's Spanish texts repeated. */
export function book(data: string | undefined, words: number): string {
  return firstWords(data ? read(data, "raw/es-PaynoM-Fistol-1846.txt") : repeated("es"), words);
}

/** The start of another novel, or of Turkish Wikipedia. No choice made for speed was tried on these. */
export function longText(data: string | undefined, language: Language, words: number): string {
  if (!data) return firstWords(repeated(language), words);
  if (language === "es") return firstWords(read(data, "raw/es-DelgadoR-ParientesRicos-1901.txt"), words);
  const articles = read(data, "raw/tr-wikipedia-whole.jsonl").trim().split("\n");
  return firstWords(articles.map((line) => JSON.parse(line).text).join("\n\n"), words);
}
