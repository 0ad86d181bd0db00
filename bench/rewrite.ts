// Prints the tables of docs/rewriting.md: npm run bench:rewrite -- GOLD… [--model FOLDER] [--documents COUNT]
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { applySplices } from "../src/core/edits.js";
import type { ResolvedText } from "../src/core/resolved.js";
import type { Span } from "../src/core/syntax.js";
import { answersOf } from "../src/evaluate/answers.js";
import { type GoldDocument, readGold } from "../src/evaluate/gold.js";
import { isRightAntecedent, judgePronouns } from "../src/evaluate/right-name.js";
import { overlaps, SpanIndex } from "../src/evaluate/span-index.js";
import { detectLanguage } from "../src/languages/detect.js";
import { isCapitalized } from "../src/languages/letters.js";
import { packFor } from "../src/languages/registry.js";
import { createPipeline } from "../src/node.js";
import { type Plan, planRewrite } from "../src/write/rewrite/plan.js";
import { rewrite } from "../src/write/rewrite/rewrite.js";
import { percent, table } from "./table.js";

const THRESHOLDS = [0, 0.5, 0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95];

interface Counts {
  inserted: number;
  right: number;
  pronouns: number;
  /** Pairs of a sentence and an entity that it mentions only by pronouns: the most names that could go in. */
  needed: number;
  sentences: number;
  namedBefore: number;
  namedAfter: number;
}

function countNames(gold: GoldDocument, resolved: ResolvedText, minConfidence: number, counts: Counts): void {
  const outcomes = judgePronouns(gold, answersOf(resolved));
  const outcomeOf = new Map(outcomes.map((outcome) => [outcome.answer?.link, outcome]));
  const isRight = ({ link, label }: Plan) => {
    const outcome = outcomeOf.get(link);
    if (!outcome?.gold || (label.ownerLink && !outcomeOf.get(label.ownerLink)?.right)) return false;
    // A name antecedent is written in a short form of itself; any other may give way to its entity's name.
    return link.antecedent?.kind === "name" ? outcome.right : isRightAntecedent(gold, outcome.gold, label.source);
  };
  const plans = planRewrite(resolved, { minConfidence });
  for (const sentence of resolved.sentences) {
    const entities = (items: readonly (Span & { entity: string | null })[]) =>
      items.filter((item) => overlaps(item, sentence)).map(({ entity }) => entity);
    const named = entities(gold.phrases);
    const meant = new Set(entities(outcomes.flatMap(({ gold, expected }) => (gold && expected ? gold : []))));
    counts.needed += [...meant].filter((entity) => !named.includes(entity)).length;
  }
  counts.inserted += plans.length;
  counts.right += plans.filter(isRight).length;
  counts.pronouns += outcomes.filter(({ expected }) => expected).length;
}

const capitalizedWords = (text: string) => (text.match(/\p{L}{2,}/gu) ?? []).filter(isCapitalized);

/** A sentence is about a named entity if the labels put any mention of it there, and names it with any word of a name. */
function countSentences(gold: GoldDocument, resolved: ResolvedText, minConfidence: number, counts: Counts): void {
  const words = (gold.conllu ?? resolved).sentences.flatMap((sentence) => sentence.words);
  const proper = new SpanIndex(
    words.filter(({ upos }) => upos === "PROPN"),
    (word) => word,
  );
  const names = new Map<string | null, string[]>();
  for (const { entity, head } of gold.phrases.filter(({ shape }) => shape === "single")) {
    const own = proper.overlapping(head).flatMap(({ form }) => capitalizedWords(form));
    if (own.length > 0) names.set(entity, [...(names.get(entity) ?? []), ...own]);
  }
  const { edits } = rewrite(resolved, { minConfidence });
  const mentions = [...gold.phrases, ...gold.pronouns.filter(({ person }) => person === 3)];
  for (const sentence of resolved.sentences) {
    const own = edits.filter(({ pronoun }) => overlaps(pronoun, sentence));
    const [before = [], after = []] = [[], own].map((made) =>
      capitalizedWords(applySplices(gold.text, made, sentence)),
    );
    for (const entity of new Set(
      mentions.filter((mention) => overlaps(mention, sentence)).map(({ entity }) => entity),
    )) {
      const name = names.get(entity);
      if (!name) continue;
      counts.sentences++;
      counts.namedBefore += Number(name.some((word) => before.includes(word)));
      counts.namedAfter += Number(name.some((word) => after.includes(word)));
    }
  }
}

const { positionals: files, values } = parseArgs({
  allowPositionals: true,
  options: { model: { type: "string" }, documents: { type: "string" } },
});
if (files.length === 0) {
  console.error("Name labelled sets: npm run bench:rewrite -- GOLD… [--model FOLDER] [--documents COUNT]");
  process.exit(2);
}
const pipeline = createPipeline({ model: values.model });
const summary: string[][] = [];
const sweeps: string[][] = [];
for (const file of files) {
  const golds = readGold(await readFile(file, "utf8"), { file }).slice(0, Number(values.documents ?? Infinity));
  const language = detectLanguage(golds.map(({ text }) => text).join("\n"));
  const texts: [GoldDocument, ResolvedText][] = [];
  for (const gold of golds) texts.push([gold, await pipeline.resolve(gold.text, { language })]);
  const at = (threshold: number) => {
    const counts = { inserted: 0, right: 0, pronouns: 0, needed: 0, sentences: 0, namedBefore: 0, namedAfter: 0 };
    for (const [gold, resolved] of texts) {
      countNames(gold, resolved, threshold, counts);
      countSentences(gold, resolved, threshold, counts);
    }
    return counts;
  };
  const set = `\`${basename(file).replace(/\.\w+$/, "")}\``;
  const threshold = packFor(language).wording.minConfidence;
  const { inserted, right, pronouns, needed, sentences, namedBefore, namedAfter } = at(threshold);
  const shares = [percent(right, inserted), percent(inserted, pronouns), percent(right, needed)];
  summary.push([
    set,
    `${threshold}`,
    `${inserted}`,
    ...shares,
    percent(namedBefore, sentences),
    percent(namedAfter, sentences),
  ]);
  const cell = ({ right, inserted, pronouns }: Counts) =>
    `${percent(right, inserted)} / ${percent(inserted, pronouns)}`;
  sweeps.push([set, ...THRESHOLDS.map(at).map(cell)]);
}
const columns = [
  "Set",
  "Default threshold",
  "Names inserted",
  "Right",
  "Pronouns covered",
  "Gaps filled",
  "Named before",
  "Named after",
];
console.log(`${table(columns, summary)}\n\n${table(["Right / covered at", ...THRESHOLDS.map(String)], sweeps)}`);
