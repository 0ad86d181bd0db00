// The one way in for a document, which the library, the command, the server and the page all take.
import type { Document, Warning } from "./core/document.js";
import type { ResolvedText } from "./core/resolved.js";
import { decide, type JudgedAnalysis, type Pipeline, type PipelineOptions } from "./pipeline.js";
import type { FormatName } from "./read/formats.js";
import { inOneLanguage, type Sifted } from "./read/other-languages.js";
import type { Prose } from "./read/prose/prose.js";
import { readProse } from "./read/read-prose.js";
import { inSource } from "./write/in-source.js";
import { type RewriteOptions, type Rewritten, rewrite } from "./write/rewrite/rewrite.js";
import { type DocumentOptions, toDocument } from "./write/to-document.js";

/** A document as it was given. */
export interface Source {
  readonly text: string;
  /** Told from the text's start when it is left out. */
  readonly from?: FormatName | undefined;
  /** Names it in errors. */
  readonly file?: string | undefined;
  /** One that stands outside the text, as a record's does. */
  readonly title?: string | undefined;
}

/** A resolved document. Offsets in `resolved` are into the prose, and `prose.map` leads back to the source. */
export interface Reading {
  readonly prose: Prose;
  readonly resolved: ResolvedText;
  readonly warnings: readonly Warning[];
}

/** Reads a source's prose, and resolves that. */
export async function resolveSource(
  pipeline: { resolve(prose: string, options: PipelineOptions): Promise<ResolvedText> },
  source: Source,
  options: PipelineOptions = {},
): Promise<Reading> {
  const { language, prose, warnings } = await proseOf(source, options);
  return { prose, resolved: await pipeline.resolve(prose.text, { ...options, language, prose }), warnings };
}

/** A source that the model has read. */
export interface JudgedSource extends Omit<Reading, "resolved"> {
  readonly judged: JudgedAnalysis;
}

/** The slow half of `resolveSource`. */
export async function judgeSource(
  pipeline: Pick<Pipeline, "judge">,
  source: Source,
  options: PipelineOptions = {},
): Promise<JudgedSource> {
  const { language, prose, warnings } = await proseOf(source, options);
  return { prose, judged: await pipeline.judge(prose.text, { ...options, language, prose }), warnings };
}

/** The quick half, which runs no network. */
export function decideSource({ prose, judged, warnings }: JudgedSource, options: PipelineOptions = {}): Reading {
  return { prose, resolved: decide(judged, { ...options, prose }), warnings };
}

async function proseOf({ text, from, file, title }: Source, { language }: PipelineOptions): Promise<Sifted> {
  const prose = await readProse(text, from, file);
  return inOneLanguage({ ...prose, title: title ?? prose.title }, language);
}

/** The document for people to read: its `text` is the prose. */
export function proseDocument({ prose, resolved }: Reading, options?: DocumentOptions): Document {
  const { title, speakers } = prose;
  return { ...toDocument(resolved, options), ...(title && { title }), ...(speakers.length > 0 && { speakers }) };
}

/** The document for programs: its `text` is the source, and its offsets index that. */
export function sourceDocument(reading: Reading, options?: DocumentOptions): Document {
  return { ...inSource(proseDocument(reading, options), reading.prose), ...warningsOf(reading) };
}

/** The source with only its prose changed. Chunks, too, are spans of the source. */
export function rewriteSource(reading: Reading, options: RewriteOptions): Rewritten {
  return { ...rewrite(reading.resolved, options, reading.prose), ...warningsOf(reading) };
}

const warningsOf = ({ warnings }: Reading) => warnings.length > 0 && { warnings };
