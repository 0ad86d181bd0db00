// JSON Schemas of the server's answers, for its OpenAPI description.
import type { Document, DocumentWord, Pronoun } from "../core/document.js";
import { PRONOUN_KINDS } from "../core/mention.js";
import { LANGUAGES } from "../languages/registry.js";
import type { Edit } from "../write/rewrite/rewrite.js";
import { OFFSETS } from "./requests.js";

const object = (required: object, optional: object = {}) => ({
  type: "object",
  required: Object.keys(required),
  properties: { ...required, ...optional },
});
const array = (items: object) => ({ type: "array", items });
const choice = (...values: readonly string[]) => ({ type: "string", enum: values });
const orNull = (schema: object) => ({ anyOf: [schema, { type: "null" }] });

const STRING = { type: "string" };
const INTEGER = { type: "integer" };
const SPAN = { start: INTEGER, end: INTEGER };
const PHRASE = { ...SPAN, text: STRING };
const PROSE = { prose: { ...STRING, description: "The phrase as it was read, where `text` holds markup." } };
const ANTECEDENT = object({ ...PHRASE, head: object(SPAN) }, PROSE);
const WARNINGS = array(object({ code: choice("other-language"), ...SPAN, message: STRING }));
const CONFIDENCE = { type: ["number", "null"], description: "A probability; null from a rule-based resolver." };

const PRONOUN = object(
  {
    kind: choice(...PRONOUN_KINDS),
    role: choice("subject", "object", "oblique", "possessor"),
    ...PHRASE,
    person: { type: "integer", minimum: 1, maximum: 3 },
    number: orNull(choice("singular", "plural")),
    gender: orNull(choice("masculine", "feminine")),
    antecedent: orNull(ANTECEDENT),
    entity: INTEGER,
    confidence: CONFIDENCE,
    alternatives: array(object({ antecedent: ANTECEDENT, confidence: CONFIDENCE })),
  } satisfies Partial<Record<keyof Pronoun, object>>,
  {
    ...PROSE,
    formal: { type: "boolean" },
    pinned: { type: "boolean" },
    english: STRING,
    explanation: { type: "object", additionalProperties: true },
  },
);

const MENTION = object(
  { kind: choice(...PRONOUN_KINDS, "name", "nominal", "relative", "other"), ...PHRASE },
  { ...PROSE, head: object(SPAN) },
);

const WORD = object({
  id: INTEGER,
  ...SPAN,
  form: STRING,
  lemma: STRING,
  upos: STRING,
  feats: { type: "object", additionalProperties: STRING },
  head: INTEGER,
  deprel: STRING,
} satisfies Record<keyof DocumentWord, object>);

export const DOCUMENT = {
  description: "The resolved text, as `prodrop resolve --format json` writes it.",
  ...object(
    {
      formatVersion: { type: "integer", enum: [1] },
      offsets: choice(...OFFSETS.wrapped.options),
      id: { type: ["string", "number", "null"] },
      language: choice(...LANGUAGES),
      text: STRING,
      sentences: array(object(SPAN, { words: array(WORD) })),
      pronouns: array(PRONOUN),
      entities: array(
        object({ id: INTEGER, name: orNull(STRING), mentions: array(MENTION) }, { parts: array(INTEGER) }),
      ),
    } satisfies Partial<Record<keyof Document, object>>,
    {
      title: STRING,
      speakers: array(object({ ...SPAN, name: STRING })),
      warnings: WARNINGS,
      conllu: STRING,
      csv: STRING,
      notes: STRING,
    },
  ),
};

const EDIT = {
  ...SPAN,
  replacement: STRING,
  pronoun: object(SPAN),
  entity: INTEGER,
  confidence: CONFIDENCE,
} satisfies Partial<Record<keyof Edit, object>>;

const PASSAGE = object({
  ...SPAN,
  entities: array(
    object({ name: STRING, entity: orNull(INTEGER), named: { type: "boolean" }, confidence: CONFIDENCE }),
  ),
});

export const REWRITTEN = {
  description: "The new text, and its edits with offsets into the original, and the new text of any chunks.",
  ...object(
    { text: STRING, edits: array(object(EDIT)) },
    { chunks: array(STRING), passages: array(PASSAGE), warnings: WARNINGS },
  ),
};

export const HEALTH = {
  description: "A worker has the model, with this many requests at work and in the queue.",
  ...object({ status: choice("ok"), version: STRING, running: INTEGER, waiting: INTEGER }),
};

export const FAILING = {
  description: "No worker can be started, for this reason.",
  ...object({ ...HEALTH.properties, status: choice("failing"), message: STRING }),
};

const failure = (description: string) => ({
  description,
  ...object({ error: object({ code: STRING, message: STRING }) }),
});

export const FAILURES = {
  400: failure("`invalid-input` or `invalid-option`: the body is wrong."),
  403: failure("`forbidden-host`: the server is on loopback, and was reached by another name."),
  413: failure("`limit-exceeded`: the body is too large."),
  415: failure("`invalid-input`: the body is not application/json."),
  422: failure("`unsupported-language`: the text is neither Spanish nor Turkish."),
  500: failure("`internal` or `invalid-model`: the fault is the server's."),
  503: failure("`busy`: the queue is full, or the server is stopping. Try again."),
};
