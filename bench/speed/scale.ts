import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { transformSync } from "esbuild";
import { LANGUAGES } from "../../src/languages/registry.js";
import type * as NodeEntry from "../../src/node.js";
import type * as Registry from "../../src/resolve/registry.js";
import { built, load, medianSeconds, megabytes, seconds, whole } from "./measure.js";
import type { NovelFigures, NovelJob } from "./novel-program.js";
import { type BenchOptions, book, countWords, documents, inProject, modelsOf } from "./texts.js";

/** The rule-based resolvers on text that is already parsed. */
export async function rules({ data }: BenchOptions): Promise<void> {
  const pipeline = (await built<typeof NodeEntry>("node.js")).createPipeline();
  const { RESOLVERS } = await built<typeof Registry>("resolve/registry.js");
  for (const language of LANGUAGES) {
    const texts = documents(data, language);
    const once = await Promise.all(texts.map((text) => pipeline.analyse(text, { language })));
    const words = countWords(texts.join(" "));
    // A shorter round is over before the engine has compiled the code.
    const passes = Math.ceil(100_000 / words);
    const parsed = Array.from({ length: passes }, () => once).flat();
    for (const [resolver, { needs, languages }] of Object.entries(RESOLVERS)) {
      if (needs === "model" || !languages.includes(language)) continue;
      const time = await medianSeconds(async () => {
        // Fresh sentences, so that nothing cached from an earlier round counts.
        for (const each of parsed)
          await pipeline.resolve({ ...each, sentences: each.sentences.map((s) => ({ ...s })) }, { resolver });
      });
      console.log(`${language} ${resolver}: ${whole((passes * words) / time)} words a second`);
    }
  }
}

/** In a bare Node, since the benchmark's own modules and their loader would count as memory. */
export async function novel(options: BenchOptions): Promise<void> {
  const [first] = await modelsOf({ model: "bundled", ...options });
  const texts = [book(options.data, 20_000), book(options.data, 200_000)];
  const job: NovelJob = { entry: pathToFileURL(inProject("dist/index.js")).href, model: first?.model, texts };
  const { code } = transformSync(readFileSync(inProject("bench/speed/novel-program.ts"), "utf8"), { loader: "ts" });
  const input = JSON.stringify(job);
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", code], { input, encoding: "utf8" });
  const {
    seconds: [short = 0, long = 0],
    peakBytes,
    longestHoldMs,
  }: NovelFigures = JSON.parse(printed);
  console.log(
    `20,000 words: ${short.toFixed(1)} s; 200,000: ${long.toFixed(1)} s, ${(long / short).toFixed(1)} times that`,
  );
  console.log(`peak memory: ${megabytes(peakBytes)}`);
  console.log(`longest hold on the event loop: ${whole(longestHoldMs)} ms`);
}

/** Time for a tenth of a megabyte and for a whole one, which should be ten times as much. */
export async function hardInput({ data }: BenchOptions): Promise<void> {
  const resolver = await load();
  const text = book(data, 200_000);
  const inputs = { "no punctuation": text.replace(/[^\p{L}]+/gu, " "), "no spaces": text.replace(/[^\p{L}]+/gu, "") };
  for (const [name, input] of Object.entries(inputs)) {
    const time = (length: number) =>
      seconds(() => resolver.resolve(input.repeat(2).slice(0, length), { language: "es" }));
    console.log(`${name}: 0.1 MB in ${(await time(1e5)).toFixed(1)} s, 1 MB in ${(await time(1e6)).toFixed(1)} s`);
  }
}

export async function calls(): Promise<void> {
  const resolver = await load();
  for (let done = 0; done < 10_000; ) {
    await Promise.all(
      Array.from({ length: 10 }, () => resolver.resolve(`Luisa compró ${done++} libros. Los leyó todos.`)),
    );
    if (done !== 1_000 && done !== 10_000) continue;
    globalThis.gc?.();
    console.log(`after ${whole(done)} calls: ${megabytes(process.memoryUsage.rss())}`);
  }
}
