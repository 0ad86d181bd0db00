import { readFileSync } from "node:fs";
import { PieceVocabulary } from "../../src/analyse/model/pieces.js";
import type { Tables } from "../../src/analyse/model/runtime.js";
import { guessSlots } from "../../src/analyse/model/slots.js";
import { windowInputs, windows } from "../../src/analyse/model/windows.js";
import { segment } from "../../src/analyse/segment/segment.js";
import type { Language } from "../../src/core/syntax.js";
import { sum } from "../../src/evaluate/counts.js";
import { LANGUAGES } from "../../src/languages/registry.js";
import { locateModel, type ModelPaths } from "../../src/node/model-files.js";
import { Thread } from "../../src/node/thread.js";
import { percent, table } from "../table.js";
import type { EncoderRequest } from "./encoder-worker.js";
import { load, medianSeconds, peerSpeed, ratio, THREADS, whole } from "./measure.js";
import { type BenchOptions, countWords, longText, modelsOf } from "./texts.js";

const COLUMNS = ["Model", "Text", "Words a second", "Times spaCy", "Pieces a second", "Encoder alone", "Share of it"];
/** Turkish has more pieces to a word. */
const WORDS = { es: 10_000, tr: 6000 };

/** One library call on one long document, beside the most that the encoder could read. */
export async function throughput(options: BenchOptions): Promise<void> {
  const spacy = peerSpeed("spacy", options);
  const rows: string[][] = [];
  for (const { name, model, share } of await modelsOf(options)) {
    const [resolver, paths] = [await load(model), await locateModel(model)];
    const encoders = await startEncoders(paths);
    for (const language of LANGUAGES) {
      const text = longText(options.data, language, WORDS[language] * share);
      const inputs = windowsOf(text, language, paths);
      // The first of the three rounds also starts the threads, and is the slowest.
      const time = await medianSeconds(() => resolver.resolve(text, { language }));
      const limit = await medianSeconds(() => encodeAll(encoders, inputs));
      const [words, pieces] = [countWords(text), sum(inputs, ({ pieces }) => pieces?.[0].length ?? 0)];
      const speeds = [whole(words / time), ratio(words / time, spacy?.wordsASecond), whole(pieces / time)];
      rows.push([name, language, ...speeds, whole(words / limit), percent(limit, time)]);
    }
    await Promise.all([resolver.dispose(), ...encoders.map((encoder) => encoder.stop())]);
  }
  console.log(table(COLUMNS, rows));
  const peers = { spaCy: spacy, "An encoder of XLM-R-large's shape in PyTorch": peerSpeed("torch", options) };
  for (const [name, peer] of Object.entries(peers)) {
    if (peer) console.log(`${name}: ${whole(peer.wordsASecond)} words a second`);
  }
}

function windowsOf(text: string, language: Language, paths: ModelPaths): Tables[] {
  const json = (path: string) => JSON.parse(readFileSync(path, "utf8"));
  const model = { ...json(paths["model.json"]), vocabulary: new PieceVocabulary(json(paths["pieces.json"])) };
  const sentences = segment(text, language).map((sentence) => guessSlots(sentence, language));
  return Array.from(windows(sentences, language, model), (window) => windowInputs(window, language));
}

type Encoder = Thread<EncoderRequest, void>;

async function startEncoders(paths: ModelPaths): Promise<Encoder[]> {
  const encoders = Array.from({ length: THREADS }, (): Encoder => new Thread("../../bench/speed/encoder-worker"));
  await Promise.all(encoders.map((encoder) => encoder.call({ open: paths })));
  return encoders;
}

async function encodeAll(encoders: readonly Encoder[], inputs: readonly Tables[]): Promise<void> {
  const left = inputs.values();
  await Promise.all(
    encoders.map(async (encoder) => {
      for (const window of left) await encoder.call({ window });
    }),
  );
}
