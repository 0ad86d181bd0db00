import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { seededRandom } from "../../src/core/random.js";
import type { Language } from "../../src/core/syntax.js";
import { readInlineLabels } from "../../src/read/inline-labels.js";
import { type LabelledDocument, readLabelled } from "../../src/read/labelled.js";
import { DEVELOPMENT_SETS } from "../development-sets.js";
import type { Annotated } from "./annotated.js";
import { withCorpusEntities, withLabelledEntities } from "./coreference.js";
import { withEnclisis } from "./enclisis.js";
import { unannotated, withPronounTags } from "./labelled-sets.js";
import { readJsonLines, readStandOff } from "./stand-off.js";
import { titled } from "./titles.js";
import { readAncora, readTreebank } from "./treebanks.js";
import { asWritten, carelesslyTyped, renamed, type Variant } from "./variants.js";

const OWN_DATA = fileURLToPath(new URL("../data", import.meta.url));
/** In characters: about as much as one passage of a batch. */
const RAW_PASSAGE = 5000;

/** Each way of spelling a corpus, with its share. */
type Spellings = readonly (readonly [Variant, number])[];
const AS_WRITTEN: Spellings = [[asWritten, 1]];
const PLAIN: Spellings = [
  [asWritten, 0.9],
  [carelesslyTyped, 0.1],
];
const VARIED: Spellings = [
  [asWritten, 0.45],
  [renamed, 0.22],
  [renamed, 0.22],
  [carelesslyTyped, 0.11],
];

export interface Corpus {
  readonly name: string;
  readonly documents: readonly Annotated[];
  readonly spellings: Spellings;
  /** How often an epoch reads it. A development set has 0: it is scored, and never trained on. */
  readonly weight: number;
  /** Only a teacher can label it. */
  readonly raw?: true;
}

function files(folder: string, pattern: RegExp): string[] {
  return readdirSync(folder).flatMap((name) => (pattern.test(name) ? [join(folder, name)] : []));
}

const languageOf = (name: string) => name.slice(0, 2) as Language;

export function annotated(labels: LabelledDocument, language: Language, marksGroups = true): Annotated {
  return withLabelledEntities(withPronounTags(unannotated(labels, language), labels), labels, marksGroups);
}

/** The corpora that have trees, from which the inventory of tags is taken. */
export function treebanks(data: string): Corpus[] {
  const read = (folder: string, pattern: RegExp, scheme: Parameters<typeof readTreebank>[1]) =>
    files(join(data, folder), pattern).flatMap((file) => readTreebank(file, scheme));
  const mixed = new Map(
    readAncora(join(data, "es/es_ancora_nocoref-train.conllu")).map(({ annotated, gold }) => [gold.id, annotated]),
  );
  const enclitic = [...mixed.values()]
    .map((document) => ({ ...document, sentences: document.sentences.flatMap((each) => withEnclisis(each) ?? []) }))
    .filter(({ sentences }) => sentences.length > 0);
  for (const labels of readStandOff(join(OWN_DATA, "es-ancora.jsonl"), (id) => mixed.get(id)?.text ?? "")) {
    mixed.set(
      labels.id,
      withLabelledEntities(withPronounTags(mixed.get(labels.id) as Annotated, labels), labels, true),
    );
  }
  const corpus = (name: string, weight: number, documents: Annotated[]) => ({
    name,
    weight,
    documents,
    spellings: PLAIN,
  });
  return [
    corpus("ancora", 1.3, ancora(data, "train")),
    corpus("ancora-nocoref", 0.9, [...mixed.values()]),
    corpus("ancora-enclitic", 0.4, enclitic),
    corpus("es-treebanks", 0.2, read("es", /^es_(gsd|pud|coser)/, "es-other")),
    corpus("tr-treebanks", 1.6, read("tr", /^tr_(boun|gb|pud|tuecl)/, "tr")),
    corpus("tr-other-treebanks", 0.4, read("tr", /^tr_(kenet|penn|framenet)/, "tr-other")),
  ];
}

function ancora(data: string, part: string): Annotated[] {
  const documents = readAncora(join(data, `es/es_ancora-${part}.conllu`));
  return documents.map(({ annotated, gold }) => withCorpusEntities(annotated, gold));
}

/** Each raw text, by its file's name or its record's id. */
function rawTexts(data: string): Map<string, { text: string; file: string }> {
  const folder = join(data, "raw");
  return new Map(
    readdirSync(folder).flatMap((file) => {
      const path = join(folder, file);
      const whole = () => [{ id: file, text: readFileSync(path, "utf8") }];
      const records = file.endsWith(".jsonl") ? readJsonLines<{ id: string; text: string }>(path) : whole();
      return records.map(({ id, text }) => [id, { text, file }] as const);
    }),
  );
}

function passages(text: string): string[] {
  return text.match(new RegExp(`\\S[^]{0,${RAW_PASSAGE}}.*`, "g")) ?? [];
}

function givenSet(data: string, name: string): LabelledDocument[] {
  const file = join(data, "labelled", `${name}.jsonl`);
  return readLabelled(readFileSync(file, "utf8"), { file });
}

type LabelledSet = [name: string, weight: number, documents: LabelledDocument[], marksGroups?: false];

export function labelledSets(data: string): LabelledSet[] {
  const raw = rawTexts(data);
  const standOff = (name: string) => readStandOff(join(OWN_DATA, `${name}.jsonl`), (id) => raw.get(id)?.text ?? "");
  const written = (pattern: RegExp) =>
    files(OWN_DATA, pattern).flatMap((file) => readInlineLabels(readFileSync(file, "utf8"), { file }));
  const given = (name: string) => givenSet(data, name);
  return [
    ["es-novels", 1.1, standOff("es-novels")],
    ["es-plays", 0.9, standOff("es-plays")],
    ["es-parliament", 1, standOff("es-parliament")],
    ["es-clinical", 0.9, standOff("es-clinical")],
    ["es-written", 0.9, written(/^es-(?!brief).*\.txt$/)],
    ["es-brief", 2, written(/^es-brief.*\.txt$/)],
    ["tr-train", 1.5, given("tr-train"), false],
    ["tr-articles", 1, standOff("tr-articles"), false],
    ["tr-wikipedia", 1.3, standOff("tr-wikipedia")],
    ["tr-parliament", 0.8, standOff("tr-parliament")],
    ["tr-sentences", 0.4, standOff("tr-sentences"), false],
    ["tr-written-train", 0.6, given("tr-written-train"), false],
    ["tr-fiction", 1.4, written(/^tr-(prose|translated).*\.txt$/)],
    ["tr-written", 0.7, written(/^tr-(?!prose|translated|brief).*\.txt$/)],
    ["tr-brief", 2, written(/^tr-brief.*\.txt$/)],
  ];
}

/** The labelled sets, the raw text and the development sets, one at a time, since together they fill the memory. */
export function* otherCorpora(data: string): Generator<Corpus> {
  const raw = rawTexts(data);
  const random = seededRandom(2);
  for (const [name, weight, labelled, marksGroups] of labelledSets(data)) {
    const read = (labels: LabelledDocument) => annotated(labels, languageOf(name), marksGroups);
    yield { name, weight, spellings: VARIED, documents: labelled.map(read) };
    const underTitles = labelled.flatMap((labels) => titled(labels, random) ?? []);
    yield { name: `${name}-titled`, weight: weight / 8, spellings: [[renamed, 1]], documents: underTitles.map(read) };
  }

  for (const file of new Set([...raw.values()].map((each) => each.file))) {
    const documents = [...raw.values()]
      .flatMap((each) => (each.file === file ? passages(each.text) : []))
      .map((text) => unannotated({ id: file, text, mentions: [], zeros: [] }, languageOf(file)));
    const weight = file.startsWith("tr") && !file.includes("sentences") ? 1 : 0.6;
    yield { name: `raw-${file.replace(/\.\w+$/, "")}`, weight, spellings: PLAIN, documents, raw: true };
  }

  for (const file of Object.values(DEVELOPMENT_SETS).flat()) {
    const { name, ext } = parse(file);
    const documents =
      ext === ".conllu"
        ? ancora(data, "dev")
        : givenSet(data, name).map((labels) => annotated(labels, languageOf(name)));
    yield { name, documents, weight: 0, spellings: AS_WRITTEN };
  }
}
