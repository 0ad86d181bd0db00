import { ProdropError } from "../../core/errors.js";
import type { Pipeline } from "../../pipeline.js";
import type { Settings } from "../../resolve/settings.js";
import { sum } from "../counts.js";
import { differences, type Estimate, estimate } from "./bootstrap.js";
import { learnedRuns, type Run, ruleBasedRuns } from "./comparison.js";
import { countScored, type LabelledText, withKnownZeros, type ZeroClass } from "./corpus.js";
import { type Decisions, studyDecisions } from "./decisions.js";
import { classifyVerbs, classTable, type Detection, detectionTable } from "./detection.js";

export interface Corpus {
  readonly name: string;
  readonly texts: readonly LabelledText[];
}

export interface CorpusSize {
  readonly name: string;
  readonly documents: number;
  readonly sentences: number;
  /** Written words, without punctuation. */
  readonly words: number;
}

export interface Success extends Estimate {
  /** Its lead over `supar` in points, on the same samples of documents. */
  readonly lead: Estimate;
}

/** The tables of Ferrández and Peral (2000). Shares are percentages. */
export interface Experiments extends Decisions {
  readonly formatVersion: 1;
  readonly seed: number;
  readonly corpora: readonly CorpusSize[];
  readonly detection: Detection;
  readonly classes: Readonly<Record<ZeroClass, number>>;
  /** The anaphoric third-person zeros that `resolvers` are scored on. */
  readonly zeros: number;
  readonly resolvers: readonly (Pick<Run, "resolver" | "variant"> &
    Record<"knownZeros" | "ownZeros", Success | null>)[];
}

export interface ExperimentOptions {
  readonly settings: Settings;
  readonly seed: number;
  /** Without it, the resolvers that need the model are left out. */
  readonly pipeline?: Pipeline;
}

export async function runExperiments(corpora: readonly Corpus[], options: ExperimentOptions): Promise<Experiments> {
  const { settings, seed, pipeline } = options;
  const all = corpora.flatMap((corpus) => corpus.texts);
  const texts = all
    .filter((text) => countScored(text) > 0)
    .map((text) => ({ ...text, discourse: withKnownZeros(text) }));
  if (texts.length === 0) {
    const remedy = "Give a CorefUD corpus that marks dropped subjects as empty nodes and has Entity annotation.";
    throw new ProdropError("invalid-input", `No third-person zero has an antecedent to score against. ${remedy}`);
  }
  const learned = pipeline ? await learnedRuns(texts, settings, pipeline) : [];
  const runs = [...ruleBasedRuns(texts, settings, seed), ...learned];
  const zeros = texts.map(countScored);
  const success = (run: Run, column: "knownZeros" | "ownZeros"): Success | null => {
    const right = run[column];
    if (!right) return null;
    return {
      ...estimate(right, zeros, seed),
      lead: estimate(differences(right, runs[0]?.[column] ?? []), zeros, seed),
    };
  };
  const verbs = all.map(classifyVerbs);
  return {
    formatVersion: 1,
    seed,
    corpora: corpora.map(sizeOf),
    detection: detectionTable(verbs, seed),
    classes: classTable(verbs.flat()),
    zeros: sum(zeros, Number),
    resolvers: runs.map((run) => ({
      ...run,
      knownZeros: success(run, "knownZeros"),
      ownZeros: success(run, "ownZeros"),
    })),
    ...studyDecisions(texts, settings),
  };
}

function sizeOf({ name, texts }: Corpus): CorpusSize {
  const sentences = texts.flatMap(({ parsed }) => parsed.sentences);
  const words = sum(sentences, ({ words }) =>
    sum(words, (word) => word.upos !== "PUNCT" && word.start === word.token.start),
  );
  return { name, documents: texts.length, sentences: sentences.length, words };
}
