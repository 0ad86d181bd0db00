import { oneLine } from "../../write/terminal/text.js";
import { sum } from "../counts.js";
import { type Estimate, percentage } from "./bootstrap.js";
import type { Experiments } from "./experiments.js";
import type { Tuning } from "./tune.js";

type Row = readonly (string | number)[];

/** The first column is aligned left and the others right. */
function table(heading: Row, rows: readonly Row[]): string {
  const cells = [heading, ...rows.map(([label, ...rest]) => [`  ${label}`, ...rest])].map((row) => row.map(String));
  const widths = heading.map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  const pad = (cell: string, column: number) =>
    column === 0 ? cell.padEnd(widths[0] ?? 0) : cell.padStart(widths[column] ?? 0);
  return cells.map((row) => `${row.map(pad).join("   ").trimEnd()}\n`).join("");
}

const share = (value: number) => value.toFixed(1);

function withInterval(figure: Estimate | null): string {
  if (!figure) return "";
  return share(figure.value) + (figure.interval ? ` (${figure.interval.map(share).join(" to ")})` : "");
}

export function experimentsText(report: Experiments): string {
  const { corpora, detection, classes, zeros, resolvers, candidates, errors, seed } = report;
  const verbRows = (label: string, { byPerson, ...all }: typeof detection.omitted): Row[] =>
    [
      [label, all] as const,
      ...Object.entries(byPerson).map(([person, count]) => [`  person ${person}`, count] as const),
    ].map(([name, { verbs, success }]) => [name, verbs, verbs > 0 ? share(success) : ""]);
  const thirdPerson = sum(Object.values(classes), Number);
  return [
    table(
      ["Corpus (Figure 2)", "documents", "words", "sentences", "words a sentence"],
      corpora.map(({ name, documents, words, sentences }) => [
        oneLine(name),
        documents,
        words,
        sentences,
        share(words / sentences),
      ]),
    ),
    table(
      ["Detection (Figure 3)", "verbs", "success %"],
      [
        ...verbRows("subject omitted or after the verb", detection.omitted),
        ...verbRows("subject not omitted", detection.notOmitted),
        ["all", detection.verbs, withInterval(detection.success)],
      ],
    ),
    table(
      ["Third-person zeros (Figure 4)", "zeros", "%"],
      Object.entries(classes).map(([name, count]) => [name, count, share(percentage(count, thirdPerson))]),
    ),
    table(
      [`Success % on ${zeros} anaphoric zeros`, "zeros given", "lead over supar", "zeros detected"],
      resolvers.map(({ resolver, variant, knownZeros, ownZeros }, index) => [
        variant ? `  ${variant}` : resolver,
        withInterval(knownZeros),
        index === 0 ? "" : withInterval(knownZeros?.lead ?? null),
        withInterval(ownZeros),
      ]),
    ),
    table(
      ["Candidates for a zero", "mean"],
      [
        ["before the restrictions", share(candidates.before)],
        ["after them", share(candidates.after)],
      ],
    ),
    table(
      ["Where supar lost the right answer", "zeros"],
      errors.map(({ step, zeros: count }) => [step, count]),
    ),
    `In brackets: 95% bootstrap intervals over documents, seed ${seed}.\n`,
  ].join("\n");
}

export function tuningText({ documents, zeros, heldOut, improves, settings, seed }: Tuning): string {
  const verdict = improves
    ? "Best order on all documents"
    : "Tuning did no better on unseen documents, so the starting order stays";
  return [
    table(
      [`${zeros} anaphoric zeros in ${documents} documents`, "success %"],
      [
        ["the starting order", withInterval(heldOut.before)],
        [`tuned, on unseen documents (${heldOut.folds} folds)`, withInterval(heldOut.after)],
        ["gain", withInterval(heldOut.gain)],
      ],
    ),
    `${verdict}: ${settings.preferences?.join(", ")}\n`,
    `In brackets: 95% bootstrap intervals over documents, seed ${seed}.\n`,
  ].join("\n");
}
