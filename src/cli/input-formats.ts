import { extname } from "node:path";
import type { Document } from "../core/document.js";
import { oneOf, ProdropError } from "../core/errors.js";
import type { Sentence } from "../core/syntax.js";
import { LANGUAGES, TREE_LANGUAGES } from "../languages/registry.js";
import type { OpenedFile } from "../read/bytes.js";
import {
  FORMATS,
  formatOfName,
  PROSE_FORMAT_NAMES,
  type ProseFormatName,
  RECORD_FORMAT_NAMES,
} from "../read/formats.js";
import type { Source } from "../reading.js";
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

export interface InputDocument extends Source {
  readonly id: Document["id"];
  readonly meta?: Document["meta"];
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
  read(source: OpenedFile, origin: Origin & { readonly textField?: string }): Promise<readonly InputDocument[]>;
}

/** A file that is one document, whose prose is read when it is resolved. */
function documentFormat(from?: ProseFormatName): InputFormat {
  return {
    // Markdown is plain text too.
    extensions: from && from !== "text" ? FORMATS[from].extensions : [".txt", ".md"],
    keepsByteOrderMark: true,
    read: async (opened, { file }) => [{ id: file === nameOf(STDIN) ? null : file, file, from, ...opened }],
  };
}

/** Every format of records arrives here a record at a time, as JSON Lines. */
const RECORDS: Omit<InputFormat, "extensions"> = {
  byLine: true,
  async read({ text }, { textField, ...origin }) {
    if (text.trim() === "") return [];
    const { readRecord, titleOf } = await import("../read/records/record.js");
    const record = readRecord(text.trim(), origin, textField);
    return [{ ...record, title: titleOf(record) }];
  },
};

const tableOf = <Name extends string>(names: readonly Name[], format: (name: Name) => InputFormat) =>
  Object.fromEntries(names.map((name) => [name, format(name)])) as Record<Name, InputFormat>;

/** The values of `--from`. Each imports its reader when it is first used. */
export const INPUT_FORMATS = {
  auto: documentFormat(),
  ...tableOf(PROSE_FORMAT_NAMES, documentFormat),
  ...tableOf(RECORD_FORMAT_NAMES, (name) => ({ ...RECORDS, extensions: FORMATS[name].extensions })),
  conllu: {
    extensions: [".conllu", ".conll"],
    async read({ text: source }, { file }) {
      const { readConllu } = await import("../read/conllu/read.js");
      return readConllu(source, { file });
    },
  },
  trees: {
    extensions: [".trees", ".tree", ".mrg", ".ptb"],
    languages: TREE_LANGUAGES,
    async read({ text: source }, { file }) {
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
} satisfies Record<string, InputFormat>;

export type InputFormatName = keyof typeof INPUT_FORMATS;
export const INPUT_FORMAT_NAMES = Object.keys(INPUT_FORMATS) as InputFormatName[];

export const inputFormat = (name: InputFormatName): InputFormat => INPUT_FORMATS[name];

/** `from` if given, else the format of the file's extension, else `auto`: one document, in the format that it shows. */
export function inputFormatName(file: string, from?: InputFormatName): InputFormatName {
  const extension = extname(file).toLowerCase();
  const listed = INPUT_FORMAT_NAMES.find((name) => inputFormat(name).extensions.includes(extension));
  return from ?? formatOfName(file) ?? listed ?? "auto";
}

/** Refuses `--lang en` for a file whose format cannot be English. */
export function checkLanguage(file: string, from: InputFormatName | undefined, lang: Request["lang"]): void {
  const name = inputFormatName(file, from);
  const valid: readonly string[] = inputFormat(name).languages ?? LANGUAGES;
  if (lang === undefined || valid.includes(lang)) return;
  const others = INPUT_FORMAT_NAMES.filter((other) => inputFormat(other).languages?.includes(lang));
  const remedy = `Use ${valid.join(" or ")}${others.map((other) => `, or --from ${other}`).join("")}.`;
  throw new ProdropError(
    "invalid-option",
    `--lang ${lang} does not go with ${name === "auto" ? "text" : name} input. ${remedy}`,
  );
}
