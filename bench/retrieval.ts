// Prints the tables of docs/retrieval.md. Python ranks the passages, with the packages in retrieval/requirements.txt.
import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { RecursiveCharacterTextSplitter } from "@langchain/textsplitters";
import { segment } from "../src/analyse/segment/segment.js";
import { firstIndex } from "../src/core/search.js";
import type { Language, Span } from "../src/core/syntax.js";
import { sum } from "../src/evaluate/counts.js";
import { differences, estimate } from "../src/evaluate/experiments/bootstrap.js";
import { load, type ReadText } from "../src/index.js";
import { locateChunks } from "../src/write/rewrite/locate-chunks.js";
import { type Article, lacksSubject, readArticles } from "./retrieval/questions.js";
import { percent, table } from "./table.js";

const USAGE = `npm run bench:retrieval -- SQUAD.json… [--python PATH] [--cache FOLDER] [--bm25-only] [--model FOLDER]
  [--articles COUNT] [--min-confidence NUMBER]`;

const { positionals: files, values } = parseArgs({
  allowPositionals: true,
  options: {
    python: { type: "string", default: "python3" },
    cache: { type: "string", default: join(tmpdir(), "prodrop-embeddings") },
    "bm25-only": { type: "boolean" },
    model: { type: "string" },
    articles: { type: "string" },
    "min-confidence": { type: "string" },
  },
});
if (files.length === 0) {
  console.error(`Name sets of questions: ${USAGE}`);
  process.exit(2);
}
const minConfidence = values["min-confidence"] === undefined ? undefined : Number(values["min-confidence"]);

const splitter = new RecursiveCharacterTextSplitter({ chunkSize: 300, chunkOverlap: 0 });
const CUTS: Record<string, (text: string, language: Language) => Promise<Span[]>> = {
  sentences: async (text, language) => segment(text, language).map(({ start, end }) => ({ start, end })),
  chunks: async (text) => locateChunks(text, await splitter.splitText(text)),
};

const WAYS = ["Plain", "Rewritten", "Entities added", "Title", "Title, rewritten", "Title, entities added"];
const [PLAIN, TITLE] = [WAYS.indexOf("Plain"), WAYS.indexOf("Title")];

/** The chunks as they are, rewritten, and after the names that they lack; each after the title, if there is one. */
async function indexed(text: string, read: ReadText, chunks: Span[], title?: string): Promise<string[][]> {
  const headed = (body: string, names: string[] = []) => [title, names.join(", "), body].filter(Boolean).join("\n");
  const plain = chunks.map(({ start, end }) => text.slice(start, end));
  const { chunks: rewritten = [] } = await read.rewrite({ chunks, minConfidence });
  const { passages = [] } = await read.rewrite({ chunks, minConfidence, mode: "entities" });
  const lacking = (body: string, at: number) =>
    passages[at]?.entities.map(({ name }) => name).filter((name) => !headed(body).includes(name));
  return [
    plain.map((body) => headed(body)),
    rewritten.map((body) => headed(body)),
    plain.map((body, at) => headed(body, lacking(body, at))),
  ];
}

const resolver = await load({ model: values.model });

/** An article under one cut. */
interface Prepared {
  /** Its passages, in each of `WAYS`. */
  readonly ways: readonly string[][];
  /** For each question, the passage in which its answer starts. */
  readonly answers: readonly { readonly passage: number; readonly isUnnamed: boolean }[];
}

async function prepare(article: Article, language: Language): Promise<Prepared[]> {
  const { text, title, questions } = article;
  // Without the title in the index, the model is not told it either.
  const untitled = await resolver.read(text, { language, from: "text" });
  const titled = await resolver.read(text, { language, from: "text", title });
  const lacks = lacksSubject(article);
  const cuts: Prepared[] = [];
  for (const cut of Object.values(CUTS)) {
    const chunks = await cut(text, language);
    const ways = [...(await indexed(text, untitled, chunks)), ...(await indexed(text, titled, chunks, title))];
    const answers = questions.map((question) => {
      const passage = firstIndex(chunks, ({ end }) => end > question.answer);
      return { passage, isUnnamed: lacks(question, ways[PLAIN]?.[passage] ?? "") };
    });
    cuts.push({ ways, answers });
  }
  return cuts;
}

/** For each retriever, index and question, the best passage. */
function rank(language: Language, questions: string[], indexes: string[][]): Record<string, number[][]> {
  const input = JSON.stringify({ language, questions, indexes, cache: values.cache, embeds: !values["bm25-only"] });
  const script = fileURLToPath(new URL("./retrieval/rank.py", import.meta.url));
  const stdio = ["pipe", "pipe", "inherit"] as ["pipe", "pipe", "inherit"];
  return JSON.parse(execFileSync(values.python, [script], { input, stdio, encoding: "utf8" }));
}

/** For each article, how many of the questions that count have their passage first. Without `best`, how many count. */
function hits(articles: readonly Prepared[], onlyUnnamed: boolean, best?: readonly number[]): number[] {
  let [question, passages] = [0, 0];
  return articles.map(({ ways, answers }) => {
    const right = answers.filter(
      ({ passage, isUnnamed }, at) =>
        (isUnnamed || !onlyUnnamed) && (!best || best[question + at] === passages + passage),
    );
    question += answers.length;
    passages += ways[PLAIN]?.length ?? 0;
    return right.length;
  });
}

const total = (counts: readonly number[]) => sum(counts, (count) => count);

/** Recall at 1, with a star where the gain over the baseline, or the loss, is beyond its 95% interval. */
function recall(own: number[], baseline: number[], asked: number[]): string {
  const [low = 0, high = 0] = estimate(differences(own, baseline), asked, 1).interval ?? [];
  return percent(total(own), total(asked)).replace("%", low > 0 || high < 0 ? "\\*" : "");
}

const rows: Record<"unnamed" | "all", string[][]> = { unnamed: [], all: [] };
for (const file of files) {
  const { language, articles: all } = await readArticles(file);
  const articles = all.slice(0, Number(values.articles ?? Infinity));
  const prepared: Prepared[][] = [];
  for (const article of articles) prepared.push(await prepare(article, language));
  const cuts = Object.keys(CUTS).map((name, at) => ({ name, own: prepared.map((one) => one[at] as Prepared) }));
  const questions = articles.flatMap((article) => article.questions.map(({ text }) => text));
  const indexes = cuts.flatMap(({ own }) => WAYS.map((_, way) => own.flatMap(({ ways }) => ways[way] ?? [])));
  for (const [retriever, best] of Object.entries(rank(language, questions, indexes))) {
    for (const [at, { name, own }] of cuts.entries()) {
      for (const [which, list] of Object.entries(rows)) {
        const asked = hits(own, which === "unnamed");
        const found = WAYS.map((_, way) => hits(own, which === "unnamed", best[at * WAYS.length + way]));
        const cells = found.map((counts, way) => recall(counts, found[way > TITLE ? TITLE : PLAIN] ?? [], asked));
        list.push([`\`${basename(file, ".json")}\`, ${name}`, retriever, `${total(asked)}`, ...cells]);
      }
    }
  }
}
const columns = ["Set", "Search", "Questions", ...WAYS];
console.log(`Questions whose passage does not name their subject:\n\n${table(columns, rows.unnamed)}`);
console.log(`\nAll questions:\n\n${table(columns, rows.all)}`);
