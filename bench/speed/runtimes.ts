import * as web from "#runtime/node";
import { openNetworks } from "../../src/analyse/model/networks.js";
import { type ModelFile, openModel } from "../../src/analyse/model/runtime.js";
import type { Pronoun } from "../../src/core/document.js";
import { LANGUAGES } from "../../src/languages/registry.js";
import { loadResolver, type Resolver } from "../../src/library.js";
import { locateModel, readModelFile } from "../../src/node/model-files.js";
import { REINSTALL } from "../../src/node/thread.js";
import { Pipeline } from "../../src/pipeline.js";
import { percent, table } from "../table.js";
import { load, seconds, THREADS, whole } from "./measure.js";
import { type BenchOptions, countWords, documents, firstWords, modelsOf } from "./texts.js";

const COLUMNS = [
  "Model",
  "WebAssembly, words a second",
  "Pronouns",
  "Found by one only",
  "Another antecedent",
  "Another name",
  "Another name, at confidence 0.8",
  "Confidence differs by: mean, most",
];
const WORDS = 3000;
const SURE = 0.8;

type Answer = Pronoun & { readonly name: string | null | undefined };

/** How far the answers of WebAssembly are from those of the native runtime. */
export async function runtimes(options: BenchOptions): Promise<void> {
  web.env.wasm.numThreads = THREADS;
  const rows: string[][] = [];
  for (const { name, model, share } of await modelsOf(options)) {
    const words = options.words ?? WORDS * share;
    const texts = LANGUAGES.flatMap((language) => {
      let left = words;
      return documents(options.data, language).flatMap((text) => {
        const part = firstWords(text, Math.max(0, left));
        left -= countWords(part);
        return part ? [part] : [];
      });
    });
    const [native, other] = [await answers(await load(model), texts), await answers(await onWebAssembly(model), texts)];
    rows.push([name, whole(countWords(texts.join(" ")) / other.time), ...differences(native.found, other.found)]);
  }
  console.log(table(COLUMNS, rows));
}

async function onWebAssembly(model: string | undefined): Promise<Resolver> {
  const paths = await locateModel(model);
  const read = (file: ModelFile) => readModelFile(paths[file]);
  return loadResolver(new Pipeline(() => openModel(read, openNetworks(web, read, { remedy: REINSTALL }))));
}

async function answers(resolver: Resolver, texts: readonly string[]) {
  const found = new Map<string, Answer>();
  const time = await seconds(async () => {
    for (const [index, text] of texts.entries()) {
      const { pronouns, entities } = await resolver.resolve(text);
      for (const pronoun of pronouns) {
        const { start, end, kind, role, entity } = pronoun;
        found.set(`${index} ${start} ${end} ${kind} ${role}`, { ...pronoun, name: entities[entity]?.name });
      }
    }
  });
  await resolver.dispose();
  return { found, time };
}

function differences(ones: ReadonlyMap<string, Answer>, others: ReadonlyMap<string, Answer>): string[] {
  const pairs = [...ones].flatMap(([key, one]) => (others.has(key) ? [[one, others.get(key) as Answer] as const] : []));
  const all = ones.size + others.size - pairs.length;
  const moved = ([a, b]: (typeof pairs)[number]) => a.antecedent?.head.start !== b.antecedent?.head.start;
  const renamed = pairs.filter((pair) => moved(pair) && pair[0].name !== pair[1].name);
  const isSure = (pair: (typeof pairs)[number]) => pair.some(({ confidence }) => (confidence ?? 0) >= SURE);
  const gaps = pairs.map(([a, b]) => Math.abs((a.confidence ?? 0) - (b.confidence ?? 0)));
  const counted = (part: number, of: number) => `${part} (${percent(part, of)})`;
  return [
    whole(all),
    counted(all - pairs.length, all),
    counted(pairs.filter(moved).length, pairs.length),
    counted(renamed.length, pairs.length),
    counted(renamed.filter(isSure).length, pairs.filter(isSure).length),
    `${(gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length).toFixed(3)}, ${Math.max(...gaps).toFixed(2)}`,
  ];
}
