import * as v from "valibot";
import { ProdropError } from "../core/errors.js";
import { KNOWN_FORMS, type Known, type KnownEntity, type KnownLink, type Place } from "../core/known.js";
import { LIMITS } from "../core/limits.js";
import { check, choice, type EntriesOf, FLAG, fields, OFFSET, option } from "../core/schema.js";

const NAMED = `a name with a letter or digit, on one line, of up to ${LIMITS.nameLength} characters`;
const NAME = v.pipe(
  v.string(NAMED),
  v.maxLength(LIMITS.nameLength, NAMED),
  v.check((name) => /[\p{L}\p{N}]/u.test(name) && !/[\p{Cc}\u2028\u2029]/u.test(name), NAMED),
);

const list = <Item extends v.GenericSchema>(item: Item, most: number, what: string) => {
  const wanted = `a list of up to ${most.toLocaleString("en-US")} ${what}`;
  return v.pipe(v.array(item, wanted), v.maxLength(most, wanted));
};

const PLACE_FIELDS = {
  start: OFFSET,
  end: OFFSET,
  text: option(v.string("a string"), "What stands there, as a check on the offsets."),
} satisfies EntriesOf<Place>;
const PLACE = fields(PLACE_FIELDS);

const GROUP = "a list of two to four members";
const TARGET = v.union([NAME, PLACE], 'a name, or { "start": …, "end": … }');

const ENTITY = fields({
  name: option(NAME, "What results and rewriting call it."),
  aliases: option(list(NAME, LIMITS.aliases, "names"), "Other names and descriptions that always mean it."),
  english: v.optional(choice(KNOWN_FORMS)),
  mentions: option(list(PLACE, LIMITS.knownLinks, "places"), "Each brings the whole entity that it is a mention of."),
} satisfies EntriesOf<KnownEntity>);

const LINK = fields({
  ...PLACE_FIELDS,
  entity: option(
    v.union(
      [NAME, PLACE, v.null(), v.pipe(v.array(TARGET), v.minLength(2, GROUP), v.maxLength(4, GROUP))],
      'a name, { "start": …, "end": … }, a list of these for a group, or null for nobody',
    ),
    "Whom it refers to.",
  ),
  pronoun: option(FLAG, "`false` where there is no pronoun; `true` adds one if it was missed."),
  role: v.optional(choice(["subject", "possessor"])),
  person: v.optional(v.picklist([1, 2, 3], "1, 2 or 3")),
  formal: option(FLAG, "Whether a third-person form is the person addressed."),
} satisfies EntriesOf<KnownLink>);

export const KNOWN: v.GenericSchema<unknown, Known> = fields({
  formatVersion: v.optional(v.literal(1, "1, or a newer prodrop")),
  entities: v.optional(list(ENTITY, LIMITS.knownEntities, "entities")),
  topic: option(NAME, "Whom or what the text is about."),
  speaker: option(NAME, "Who _I_ is."),
  addressee: option(NAME, "Who _you_ is."),
  links: v.optional(list(LINK, LIMITS.knownLinks, "links")),
} satisfies EntriesOf<Known>);

export const checkKnown = (value: unknown): Known =>
  check(KNOWN, value, { whole: "known", spell: (path) => `known.${path}` });

/** A fact of the right shape that cannot hold. `path` leads to it: `links[2].entity`. */
export const refusal = (path: string, problem: string) =>
  new ProdropError("invalid-option", `known.${path} ${problem}`);

/** Names serve any number of documents, but offsets only one. */
export function checkShareable({ links = [], entities = [] }: Known = {}, remedy = "Resolve each one apart."): void {
  const placed = entities.findIndex(({ mentions }) => mentions?.length);
  if (links.length === 0 && placed < 0) return;
  const path = links.length > 0 ? "links" : `entities[${placed}].mentions`;
  throw refusal(path, `has offsets into one text, and there are several documents. ${remedy}`);
}
