import type { Score } from "./counts.js";
import type { Summary } from "./summary.js";

type Row = readonly [label: string, score: Score | undefined];

const LABEL_WIDTH = 22;
const COLUMN_WIDTH = 10;

/** The summary as aligned tables, without the rows that neither side has anything for. */
export function summaryText(summary: Summary): string {
  const { documents, detection, rightName, calibration, conll } = summary;
  const tables = [
    [`${documents} ${documents === 1 ? "document" : "documents"}`],
    table("Zero detection", [
      ["all", detection],
      ...details(detection?.byRole),
      ...details(detection?.byPerson, "person "),
    ]),
    table("Right name", [
      ["all", rightName?.all],
      ["zeros", rightName?.zeros],
      ...details(rightName?.zeros.byRole),
      ["overt pronouns", rightName?.overt],
      ...details(rightName?.overt.byKind),
    ]),
    table("Person", [
      ["implied usted", summary.person?.addressee],
      ["yo, not él", summary.person?.speaker],
    ]),
    calibration
      ? [
          `Expected calibration error: ${calibration.expectedError.toFixed(2)} points on ${calibration.pronouns} pronouns`,
        ]
      : [],
    [
      ...table("Coreference", [
        ["zero", summary.zero],
        ["MUC", summary.muc],
        ["B³", summary.bcubed],
        ["CEAF-e", summary.ceafe],
      ]),
      ...(conll ? [line("  CoNLL", "", "", conll.f1.toFixed(2))] : []),
    ],
    table("Syntax", [
      ["tokens", summary.tokens],
      ["sentences", summary.sentences],
      ["words", summary.words],
      ["UPOS", summary.upos],
      ["features", summary.features],
      ["lemmas", summary.lemmas],
      ["UAS", summary.uas],
      ["LAS", summary.las],
    ]),
  ];
  return tables.flatMap((lines) => (lines.length > 0 ? `${lines.join("\n")}\n` : [])).join("\n");
}

function details(scores: Readonly<Record<string, Score>> = {}, prefix = ""): Row[] {
  return Object.entries(scores).map(([name, score]) => [`  ${prefix}${name}`, score]);
}

function table(title: string, rows: readonly Row[]): string[] {
  const lines = rows.flatMap(([label, score]) => {
    if (!score || score.gold + score.system === 0) return [];
    const shares = [score.precision, score.recall, score.f1].map((share) => share.toFixed(2));
    return line(`  ${label}`, ...shares, String(score.gold), String(score.system));
  });
  return lines.length > 0 ? [line(title, "precision", "recall", "F1", "gold", "system"), ...lines] : [];
}

function line(label: string, ...cells: string[]): string {
  return label.padEnd(LABEL_WIDTH) + cells.map((cell) => cell.padStart(COLUMN_WIDTH)).join("");
}
