// Prints the accuracy tables of docs/hobbs.md for a labelled set: npm run bench:hobbs -- FILE [MODEL_FOLDER]
import { readFile } from "node:fs/promises";
import { followLinks } from "../src/entities/follow-links.js";
import { answersOf } from "../src/evaluate/answers.js";
import { sum, toScore } from "../src/evaluate/counts.js";
import { type GoldDocument, readGold } from "../src/evaluate/gold.js";
import { calibration, rightNameCounts } from "../src/evaluate/pronoun-counts.js";
import { isRightAntecedent, judgePronouns, type Outcome } from "../src/evaluate/right-name.js";
import { detectLanguage } from "../src/languages/detect.js";
import { createPipeline } from "../src/node.js";
import { publishedReading } from "../src/resolve/hobbs/published.js";
import { RESOLVERS } from "../src/resolve/registry.js";
import type { Resolver } from "../src/resolve/resolver.js";

/** `rank` is the place of the first right phrase among the antecedent and its alternatives, from 1. */
type Ranked = Outcome & { readonly rank: number; readonly text: string };

const COLUMNS: Readonly<Record<string, (outcome: Ranked) => boolean>> = {
  "Dropped subjects": ({ kind, gold }) => kind === "zero" && gold?.role === "subject",
  "Dropped possessors": ({ kind, gold }) => kind === "zero" && gold?.role === "possessor",
  Personal: ({ kind }) => kind === "personal",
  Possessive: ({ kind }) => kind === "possessive",
  Reflexive: ({ kind }) => kind === "reflexive",
  Demonstrative: ({ kind }) => kind === "demonstrative",
  "The paper's pronouns": ({ gold, text }) =>
    !!gold && publishedReading({ ...gold, role: gold.role ?? "subject", text }) !== undefined,
  All: () => true,
};

function ranked(document: GoldDocument, outcome: Outcome): Ranked {
  const { gold, answer } = outcome;
  const link = answer?.person === 3 ? answer.link : undefined;
  const phrases = link ? [link, ...link.alternatives].map(({ antecedent }) => antecedent) : [];
  const index = phrases.findIndex((phrase) => gold && phrase && isRightAntecedent(document, gold, phrase));
  return {
    ...outcome,
    text: document.text.slice(outcome.start, outcome.end),
    rank: index < 0 ? Number.POSITIVE_INFINITY : index + 1,
  };
}

async function run(documents: readonly GoldDocument[], model: string | undefined): Promise<Map<string, Ranked[]>> {
  const language = detectLanguage(documents.map(({ text }) => text).join("\n"));
  const resolvers = Object.entries<Resolver>(RESOLVERS).filter(([, { languages }]) => languages.includes(language));
  const runs = resolvers.flatMap(([name, resolver]) => [
    { name: `\`${name}\``, resolver, settings: {} },
    ...(name === "hobbs" ? [{ name: "`hobbs`, as published", resolver, settings: { asPublished: true } }] : []),
  ]);
  const results = new Map(runs.map(({ name }) => [name, [] as Ranked[]]));
  const pipeline = createPipeline({ model });
  for (const document of documents) {
    const { analysis, context } = await pipeline.judge(document.text, { language });
    for (const { name, resolver, settings } of runs) {
      const given = { explain: false, settings, ...(resolver.needs === "model" && context) };
      const answers = answersOf(followLinks(analysis, resolver.resolve(analysis, given)));
      results.get(name)?.push(...judgePronouns(document, answers).map((outcome) => ranked(document, outcome)));
    }
  }
  return results;
}

function tables(results: ReadonlyMap<string, readonly Ranked[]>): string {
  const expected = (name: string) => results.get(name)?.filter((outcome) => outcome.expected) ?? [];
  const columns = Object.entries(COLUMNS).filter(([, fits]) => expected("`hobbs`").some(fits));
  const shares = (name: string, counts: (outcome: Ranked) => boolean) =>
    columns.map(([, fits]) => {
      const outcomes = expected(name).filter(fits);
      return ((100 * sum(outcomes, counts)) / outcomes.length).toFixed(1);
    });
  const headings = columns.map(([title, fits]) => `${title} (${sum(expected("`hobbs`"), fits)})`);

  const accuracy = [...results].map(([name, outcomes]) => [
    name,
    ...shares(name, ({ right }) => right),
    toScore(rightNameCounts(outcomes)).f1.toFixed(1),
    calibration(outcomes)?.expectedError.toFixed(1) ?? "",
  ]);
  const proposals = ["`hobbs`", "`hobbs-ranked`"].flatMap((name) =>
    [1, 3, 5].map((first) => [`${name}, first ${first}`, ...shares(name, ({ rank }) => rank <= first)]),
  );
  const found = ["Pronoun found at all", ...shares("`hobbs`", ({ answer }) => answer?.person === 3)];
  return [
    markdown(["Right antecedent, %", ...headings, "Right-name F1", "Calibration error"], accuracy),
    markdown(["Among the proposals, %", ...headings], [...proposals, found]),
  ].join("\n\n");
}

function markdown(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const rule = header.map((_, index) => (index === 0 ? "---" : "---:"));
  return [header, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

const [file, model] = process.argv.slice(2);
if (file === undefined) {
  console.error("Give a labelled set: npm run bench:hobbs -- FILE [MODEL_FOLDER]");
  process.exit(2);
}
console.log(tables(await run(readGold(await readFile(file, "utf8"), { file }), model)));
