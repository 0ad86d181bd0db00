import picocolors from "picocolors";
import type { Document, Pronoun } from "../../core/document.js";
import type { Span } from "../../core/syntax.js";
import { shorten, unnamed } from "../referent-names.js";
import { describeExplanation, percent } from "./explanations.js";
import { oneLine } from "./text.js";

type Colours = ReturnType<typeof picocolors.createColors>;

export interface TerminalStyle {
  readonly colour: boolean;
  /** Heads the document with its id, to tell it from others. */
  readonly several: boolean;
}

/** Each sentence that has pronouns, and below it a line for each: `Estaba → Ana`. */
export function writeTerminal(document: Document, { colour, several }: TerminalStyle): string {
  const colours = picocolors.createColors(colour);
  const lines: string[] = [];
  let next = 0;
  for (const sentence of document.sentences) {
    const first = next;
    while ((document.pronouns[next]?.start ?? Infinity) < sentence.end) next++;
    const pronouns = document.pronouns.slice(first, next);
    if (pronouns.length === 0) continue;
    lines.push(highlight(document.text, sentence, pronouns, colours));
    lines.push(...pronouns.flatMap((pronoun) => describePronoun(pronoun, document, colours)));
  }
  if (lines.length === 0 && document.sentences.length > 0) lines.push(colours.dim("No pronouns found."));
  const framed = several ? [colours.bold(`# ${oneLine(String(document.id ?? "stdin"))}`), ...lines, ""] : lines;
  return framed.map((line) => `${line}\n`).join("");
}

const colourOf = ({ kind }: Pronoun, colours: Colours) => (kind === "zero" ? colours.magenta : colours.cyan);

function highlight(text: string, sentence: Span, pronouns: readonly Pronoun[], colours: Colours): string {
  let line = "";
  let shown = sentence.start;
  for (const pronoun of pronouns) {
    // _Dámelo_ is one word with a dropped subject and two clitics.
    if (pronoun.start < shown) continue;
    line += oneLine(text.slice(shown, pronoun.start)) + colourOf(pronoun, colours)(oneLine(pronoun.text));
    shown = pronoun.end;
  }
  return line + oneLine(text.slice(shown, sentence.end));
}

function describePronoun(pronoun: Pronoun, { entities }: Document, colours: Colours): string[] {
  const { kind, role, antecedent, confidence, english, explanation } = pronoun;
  const word = colourOf(pronoun, colours)(oneLine(pronoun.text));
  const whose = kind === "zero" && role === "possessor" ? " (whose)" : "";
  const name = antecedent?.text ?? entities[pronoun.entity]?.name;
  const referent = name ? colours.green(shorten(oneLine(name))) : unnamed(pronoun);
  const isTranslated = english && english !== "unknown" && english !== pronoun.text.toLowerCase();
  const notes = [
    ...(kind === "zero" ? [`dropped ${role}`] : []),
    ...(name && confidence !== null ? [percent(confidence)] : []),
    ...(isTranslated && pronoun.person === 3 && !pronoun.formal ? [`“${english}”`] : []),
  ];
  return [
    `  ${word}${whose} → ${referent}${notes.length > 0 ? colours.dim(`  [${notes.join(", ")}]`) : ""}`,
    ...(explanation ? describeExplanation(explanation) : []).map((line) => `      ${explanationLine(line, colours)}`),
  ];
}

function explanationLine(line: string, colours: Colours): string {
  const text = line.trimStart();
  return " ".repeat(line.length - text.length) + colours.dim(oneLine(text));
}
