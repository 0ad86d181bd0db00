import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { analyseSentences } from "../../src/analyse/model/analyse.js";
import type { Model } from "../../src/analyse/model/runtime.js";
import type { Language } from "../../src/core/syntax.js";
import { readInlineLabels } from "../../src/read/inline-labels.js";
import { type LabelledDocument, readLabelled } from "../../src/read/labelled.js";
import type { Annotated } from "./annotated.js";
import { withCorpusEntities, withLabelledEntities } from "./coreference.js";
import { withEnclisis } from "./enclisis.js";
import { annotateLabelled, bareSentences, slottedSentences } from "./labelled-sets.js";
import { readStandOff } from "./stand-off.js";
import { readAncora, readTreebank } from "./treebanks.js";
import { asWritten, carelesslyTyped, renamed, type Variant } from "./variants.js";

const OWN_DATA = fileURLToPath(new URL("../data", import.meta.url));

export interface Corpus {
  readonly documents: readonly Annotated[];
  /** Each way of spelling the corpus, with how often an epoch reads it. */
  readonly variants: readonly (readonly [Variant, number])[];
}

function files(folder: string, pattern: RegExp): string[] {
  return readdirSync(folder).flatMap((name) => (pattern.test(name) ? [join(folder, name)] : []));
}

function ownTexts(pattern: RegExp): LabelledDocument[] {
  return files(OWN_DATA, pattern).flatMap((file) => readInlineLabels(readFileSync(file, "utf8"), { file }));
}

/** The labelled sets have no trees, so they teach the resolver only once there is a model to parse them. */
async function parsed(documents: readonly LabelledDocument[], language: Language, model: Model | undefined) {
  const annotated: Annotated[] = [];
  for (const document of documents) {
    const slotted = slottedSentences(document, language);
    const sentences = model ? [] : bareSentences(slotted);
    if (model) for await (const { sentence } of analyseSentences(model, language, slotted)) sentences.push(sentence);
    const tagged = annotateLabelled(document, language, sentences);
    annotated.push(model ? withLabelledEntities(tagged, document) : tagged);
  }
  return annotated;
}

function plain(documents: readonly Annotated[], weight: number): Corpus {
  return {
    documents,
    variants: [
      [asWritten, 0.9 * weight],
      [carelesslyTyped, 0.1 * weight],
    ],
  };
}

function varied(documents: readonly Annotated[], weight: number): Corpus {
  const shares = [
    [asWritten, 0.45],
    [renamed, 0.22],
    [renamed, 0.22],
    [carelesslyTyped, 0.11],
  ] as const;
  return { documents, variants: shares.map(([variant, share]) => [variant, share * weight]) };
}

/** Every training corpus, by name. No development set is among them. */
export async function readCorpora(data: string, model: Model | undefined): Promise<Record<string, Corpus>> {
  const treebanks = (folder: string, pattern: RegExp, scheme: Parameters<typeof readTreebank>[1]) =>
    files(join(data, folder), pattern).flatMap((file) => readTreebank(file, scheme));
  const labelled = (name: string) => {
    const file = join(data, "labelled", `${name}.jsonl`);
    return readLabelled(readFileSync(file, "utf8"), { file });
  };
  const ancora = readAncora(join(data, "es/es_ancora-train.conllu")).map(({ annotated, gold }) =>
    model ? withCorpusEntities(annotated, gold) : annotated,
  );
  const mixed = new Map(
    readAncora(join(data, "es/es_ancora_nocoref-train.conllu")).map(({ annotated, gold }) => [gold.id, annotated]),
  );
  for (const labels of model
    ? readStandOff(join(OWN_DATA, "es-ancora.jsonl"), (id) => mixed.get(id)?.text ?? "")
    : []) {
    mixed.set(labels.id, withLabelledEntities(mixed.get(labels.id) as Annotated, labels));
  }
  const enclitic = [...mixed.values()]
    .map(({ coreference: _, ...document }) => ({
      ...document,
      sentences: document.sentences.flatMap((each) => withEnclisis(each) ?? []),
    }))
    .filter(({ sentences }) => sentences.length > 0);
  const raw = (file: string) => readFileSync(join(data, "raw", file), "utf8");
  const novels = readStandOff(join(OWN_DATA, "es-novels.jsonl"), raw);
  const articles = new Map(
    raw("tr-wikipedia-articles.jsonl")
      .trim()
      .split("\n")
      .map((line): { id: string; text: string } => JSON.parse(line))
      .map(({ id, text }) => [id, text]),
  );
  const passages = readStandOff(join(OWN_DATA, "tr-articles.jsonl"), (id) => articles.get(id) ?? "");
  const sentences = readStandOff(join(OWN_DATA, "tr-sentences.jsonl"), raw);
  return {
    ancora: {
      documents: ancora,
      variants: [
        [asWritten, 0.96],
        [carelesslyTyped, 0.04],
      ],
    },
    "ancora-nocoref": plain([...mixed.values()], 0.9),
    "ancora-enclitic": plain(enclitic, 0.4),
    "es-treebanks": plain(treebanks("es", /^es_(gsd|pud|coser)/, "es-other"), 0.15),
    "es-novels": varied(await parsed(novels, "es", model), 0.8),
    "es-written": varied(await parsed(ownTexts(/^es-.*\.txt$/), "es", model), 1),
    "tr-treebanks": plain(treebanks("tr", /^tr_(boun|gb|pud|tuecl)/, "tr"), 1),
    "tr-other-treebanks": plain(treebanks("tr", /^tr_(kenet|penn|framenet)/, "tr-other"), 0.2),
    "tr-train": varied(await parsed(labelled("tr-train"), "tr", model), 1.2),
    "tr-articles": plain(await parsed(passages, "tr", model), 1),
    "tr-sentences": varied(await parsed(sentences, "tr", model), 0.8),
    "tr-written-train": varied(await parsed(labelled("tr-written-train"), "tr", model), 0.5),
    "tr-written": varied(await parsed(ownTexts(/^tr-.*\.txt$/), "tr", model), 0.8),
  };
}
