// What a caller may ask for, and the one schema of it that the library, the command and the server check.
import * as v from "valibot";
import type { ControlOptions } from "./core/control.js";
import type { Document } from "./core/document.js";
import type { Known } from "./core/known.js";
import { choice, type EntriesOf, FLAG, fields, option } from "./core/schema.js";
import type { Language } from "./core/syntax.js";
import { KNOWN } from "./known/schema.js";
import { LANGUAGES } from "./languages/registry.js";
import { PROSE_FORMAT_NAMES, type ProseFormatName } from "./read/formats.js";
import { RESOLVERS, type ResolverName } from "./resolve/registry.js";
import { SETTINGS, type Settings } from "./resolve/settings.js";
import { CHUNKS, type RewriteOptions as EditOptions, MODES } from "./write/rewrite/options.js";

export interface CommonOptions {
  /** The text's format. Without it, plain text, unless its start shows HTML, subtitles or XLIFF. */
  readonly from?: ProseFormatName | undefined;
  /** Told from the text when it is left out. */
  readonly language?: Language | undefined;
  /** `neural`, the learned resolver, by default. */
  readonly resolver?: ResolverName | undefined;
  /** For the rule-based resolvers. */
  readonly settings?: Settings | undefined;
  /** What you know of the text: its cast, topic and speaker, and corrections. For `neural`. */
  readonly known?: Known | undefined;
  /** A title that the text lacks. Pronouns may refer to what it names. */
  readonly title?: string | undefined;
}

export interface ResolveOptions extends CommonOptions, ControlOptions {
  /** Gives each pronoun an `explanation`. */
  readonly explain?: boolean | undefined;
  /** Gives each sentence its `words`, with their tags and tree. */
  readonly words?: boolean | undefined;
  /** Gives the document a `conllu`, as `--format conllu` writes it. */
  readonly conllu?: boolean | undefined;
  /** Gives the document a `csv`: its pronouns as a table, as `--format csv` writes it. */
  readonly csv?: boolean | undefined;
  /** Gives the document `notes`: the subtitles or XLIFF again, with a note on each cue or segment. */
  readonly notes?: boolean | undefined;
  /** Comes back as the document's `id`. */
  readonly id?: Document["id"] | undefined;
}

export interface RewriteOptions extends CommonOptions, ControlOptions, EditOptions {}

const FROM = `one of: ${PROSE_FORMAT_NAMES.join(", ")}. Records are several documents: split them first, as with readRecords`;

const COMMON_FIELDS = {
  language: option(choice(LANGUAGES), "Told from the text when it is left out."),
  resolver: option(choice(Object.keys(RESOLVERS) as ResolverName[]), "`neural` by default."),
  settings: option(SETTINGS, "For the rule-based resolvers, as in a `--settings` file."),
  from: option(v.picklist(PROSE_FORMAT_NAMES, FROM), "The text's format. Told from its start when it is left out."),
  known: option(KNOWN, "What you know of the text: its cast, topic and speaker, and corrections. For `neural`."),
  title: option(v.string("a string"), "A title that the text lacks. Pronouns may refer to what it names."),
} satisfies EntriesOf<CommonOptions>;

export const CONTROL_FIELDS = {
  signal: v.optional(v.instance(AbortSignal, "an AbortSignal, such as an AbortController's signal")),
  onProgress: v.optional(v.custom<(done: number) => void>((value) => typeof value === "function", "a function")),
} satisfies EntriesOf<ControlOptions>;

export const RESOLVE_FIELDS = {
  ...COMMON_FIELDS,
  explain: option(FLAG, "Gives each pronoun an `explanation`."),
  words: option(FLAG, "Gives each sentence its `words`, with their tags and tree."),
  conllu: option(FLAG, "Gives the document a `conllu`, in CorefUD's convention."),
  csv: option(FLAG, "Gives the document a `csv`: its pronouns as a table."),
  notes: option(FLAG, "Gives the document `notes`: the subtitles or XLIFF again, with a note on each cue or segment."),
  id: option(v.union([v.string(), v.number(), v.null()], "a string or a number"), "Comes back as the document's `id`."),
} satisfies EntriesOf<Omit<ResolveOptions, keyof ControlOptions>>;

const SHARE = "a number from 0 to 1, such as 0.8";

export const REWRITE_FIELDS = {
  ...COMMON_FIELDS,
  mode: option(choice(MODES), "`names` by default."),
  minConfidence: option(
    v.pipe(v.number(SHARE), v.minValue(0, SHARE), v.maxValue(1, SHARE)),
    "Links below it are left alone. Only for `neural` and `hobbs-ranked`.",
  ),
  chunks: option(CHUNKS, "Passages that will be read apart. Only what points outside its own is rewritten."),
} satisfies EntriesOf<Omit<RewriteOptions, keyof ControlOptions>>;

/** Adds the rules that span several options of rewriting. */
export function forRewriting<Options extends RewriteOptions>(schema: v.GenericSchema<unknown, Options>) {
  const hasConfidence = v.rawCheck<Options>(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    const { resolver = "neural", minConfidence: value } = dataset.value;
    if (value === undefined || RESOLVERS[resolver].needs === "model") return;
    const path: [v.IssuePathItem] = [{ type: "unknown", origin: "value", input: null, key: "minConfidence", value }];
    addIssue({ input: value, path, message: `it only with neural or hobbs-ranked: ${resolver} gives no confidence` });
  });
  return v.pipe(schema, hasConfidence);
}

/** For reading a text once, to resolve it many times. */
export type ReadOptions = Omit<CommonOptions, "resolver" | "settings"> & ControlOptions;
/** What is left to choose once a text is read. */
export type AfterReading<Options> = Omit<Options, Exclude<keyof CommonOptions, "known"> | keyof ControlOptions>;

function afterReading<Fields extends typeof COMMON_FIELDS>(all: Fields) {
  const { language: _l, resolver: _r, settings: _s, from: _f, title: _t, ...left } = all;
  return left;
}

const { resolver: _, settings: __, ...READ_FIELDS } = COMMON_FIELDS;
export const READ_OPTIONS = fields({ ...READ_FIELDS, ...CONTROL_FIELDS });
export const RESOLVE_AGAIN_OPTIONS = fields(afterReading(RESOLVE_FIELDS));
export const REWRITE_AGAIN_OPTIONS = fields(afterReading(REWRITE_FIELDS));
export const LABELLED_OPTIONS = fields({ known: COMMON_FIELDS.known, id: RESOLVE_FIELDS.id });
export const RESOLVE_OPTIONS = fields({ ...RESOLVE_FIELDS, ...CONTROL_FIELDS });
export const REWRITE_OPTIONS = forRewriting(fields({ ...REWRITE_FIELDS, ...CONTROL_FIELDS }));
const { id: _id, from: _from, title: _title, notes: _notes, ...CONLLU_FIELDS } = RESOLVE_FIELDS;
export const CONLLU_OPTIONS = fields({ ...CONLLU_FIELDS, ...CONTROL_FIELDS });
