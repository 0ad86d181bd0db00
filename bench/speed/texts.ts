import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Language } from "../../src/core/syntax.js";
import { readConllu } from "../../src/read/conllu/read.js";
import { readInlineLabels } from "../../src/read/inline-labels.js";
import { readLabelled } from "../../src/read/labelled.js";

export interface BenchOptions {
  readonly data: string | undefined;
  readonly torch?: string;
  readonly spacy?: string;
}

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

/** The first `words` words of the longest novel, or of the Spanish documents repeated. */
export function book(data: string | undefined, words: number): string {
  const whole = data
    ? read(data, "raw/es-PaynoM-Fistol-1846.txt")
    : `${documents(data, "es").join("\n\n")}\n\n`.repeat(20);
  return (whole.match(/\S+\s*/g) ?? []).slice(0, words).join("");
}

export async function seconds(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

export const whole = (value: number): string => Math.round(value).toLocaleString("en-US");
