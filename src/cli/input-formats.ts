import { extname } from "node:path";
import type { Document } from "../core/document.js";
import { oneOf, ProdropError } from "../core/errors.js";
import type { Language, ParsedText, Sentence } from "../core/syntax.js";
import { LANGUAGES, TREE_LANGUAGES } from "../languages/registry.js";
import type { Settings } from "../resolve/settings.js";
import { nameOf, STDIN } from "./input.js";

/** Where a format's source came from. `line` is 1 unless the format is read a line at a time. */
export interface Origin {
  readonly file: string;
  readonly line: number;
}

/** What the user asked of every document. */
export interface Request {
  readonly lang?: Document["language"];
  readonly resolver?: string;
  readonly settings?: Settings;
  readonly explain?: boolean;
}

export interface InputDocument {
  readonly id: Document["id"];
  readonly meta?: Document["meta"];
  readonly text: string;
  /** For subtitles: `text` with all but the speech made invisible, so that offsets into the two are the same. */
  readonly speech?: string;
  /** Words that came with the text and are kept. */
  readonly sentences?: readonly Sentence[];
  /** For a format that is resolved without the pipeline, as bracketed trees are. */
  readonly resolve?: (request: Request) => Document;
}

export interface InputFormat {
  readonly extensions: readonly string[];
  /** Each line stands alone, so a file streams. Otherwise `read` is given the whole file. */
  readonly byLine?: boolean;
  readonly keepsByteOrderMark?: boolean;
  /** The values of `--lang` that it takes, if not Spanish and Turkish. */
  readonly languages?: readonly Document["language"][];
  read(source: string, origin: Origin): Promise<readonly InputDocument[]>;
}

function subtitleFormat(format: "srt" | "vtt"): InputFormat {
  return {
    extensions: [`.${format}`],
    keepsByteOrderMark: true,
    async read(text, { file }) {
      const { speechOf } = await import("../read/subtitles.js");
      return [{ id: file === nameOf(STDIN) ? null : file, text, speech: speechOf(text, format, file) }];
    },
  };
}

/** The values of `--from`. Each imports its reader when it is first used. */
export const INPUT_FORMATS = {
  text: {
    extensions: [".txt", ".md"],
    keepsByteOrderMark: true,
    read: async (text, { file }) => [{ id: file === nameOf(STDIN) ? null : file, text }],
  },
  jsonl: {
    extensions: [".jsonl", ".ndjson", ".json"],
    byLine: true,
    async read(line, origin) {
      const { readRecord } = await import("../read/jsonl.js");
      return line.trim() === "" ? [] : [readRecord(line.trim(), origin)];
    },
  },
  conllu: {
    extensions: [".conllu", ".conll"],
    async read(source, { file }) {
      const { readConllu } = await import("../read/conllu/read.js");
      return readConllu(source, { file });
    },
  },
  trees: {
    extensions: [".trees", ".tree", ".mrg", ".ptb"],
    languages: TREE_LANGUAGES,
    async read(source, { file }) {
      const { resolveTrees } = await import("../resolve-trees.js");
      const id = file === nameOf(STDIN) ? null : file;
      const resolve = ({ lang, resolver = "hobbs", explain, settings }: Request) => {
        oneOf("resolver for trees", resolver, ["hobbs"]);
        const language = lang && oneOf("--lang for trees", lang, TREE_LANGUAGES);
        return { ...resolveTrees(source, { language, explain, settings, id: file }), id };
      };
      return [{ id, text: source, resolve }];
    },
  },
  srt: subtitleFormat("srt"),
  vtt: subtitleFormat("vtt"),
} satisfies Record<string, InputFormat>;

export type InputFormatName = keyof typeof INPUT_FORMATS;
export const INPUT_FORMAT_NAMES = Object.keys(INPUT_FORMATS) as InputFormatName[];

export const inputFormat = (name: InputFormatName): InputFormat => INPUT_FORMATS[name];

/** `from` if given, else the format of the file's extension, else plain text. */
export function inputFormatName(file: string, from?: InputFormatName): InputFormatName {
  const extension = extname(file).toLowerCase();
  return from ?? INPUT_FORMAT_NAMES.find((name) => inputFormat(name).extensions.includes(extension)) ?? "text";
}

/** Refuses `--lang en` for a file whose format cannot be English. */
export function checkLanguage(file: string, from: InputFormatName | undefined, lang: Request["lang"]): void {
  const name = inputFormatName(file, from);
  const valid: readonly string[] = inputFormat(name).languages ?? LANGUAGES;
  if (lang === undefined || valid.includes(lang)) return;
  const others = INPUT_FORMAT_NAMES.filter((other) => inputFormat(other).languages?.includes(lang));
  const remedy = `Use ${valid.join(" or ")}${others.map((other) => `, or --from ${other}`).join("")}.`;
  throw new ProdropError("invalid-option", `--lang ${lang} does not go with ${name} input. ${remedy}`);
}

/** A document as the pipeline takes it, with its language told from its text unless `lang` gives it. */
export async function pipelineInput(
  { text: source, speech: text = source, sentences }: InputDocument,
  lang: string | undefined,
): Promise<{ input: string | ParsedText; language: Language }> {
  const { detectLanguage } = await import("../languages/detect.js");
  const language = lang === undefined ? detectLanguage(text) : oneOf("--lang", lang, LANGUAGES);
  return { input: sentences ? { language, text, sentences } : text, language };
}
