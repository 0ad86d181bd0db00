// Whom and what each passage of a text is about, for a search index.
import { groupBy } from "../core/group-by.js";
import { isNounPhrase, type Mention } from "../core/mention.js";
import type { Chain, ResolvedText } from "../core/resolved.js";
import type { Span } from "../core/syntax.js";
import { standaloneName } from "../entities/names.js";
import type { Prose } from "../read/prose/prose.js";
import { within } from "./rewrite/chunks.js";
import { rounded } from "./to-document.js";

export interface PassageEntity {
  readonly name: string;
  /** Its id in `resolve`'s document; `null` for one that the text mentions only once. */
  readonly entity: number | null;
  /** Whether the passage itself has the name, or a part of it. */
  readonly named: boolean;
  /** That of the passage's surest reference to it: 1 if it is named, and otherwise `null` from a rule-based resolver. */
  readonly confidence: number | null;
}

export interface Passage extends Span {
  /** Surest first, and then in the order of the text. */
  readonly entities: readonly PassageEntity[];
}

/** An entity is listed where it is likelier meant than not. */
const LEAST_CONFIDENCE = 0.5;

interface Reference extends PassageEntity, Span {
  /** A thing without a proper name is listed only where a pronoun stands for it too. */
  readonly suffices: boolean;
}

/** `chunks` are spans of the source. Without them each sentence is a passage. */
export function passagesOf(
  resolved: ResolvedText,
  { map }: Prose,
  chunks: readonly Span[] = resolved.sentences.map(map.toSource),
  minConfidence = LEAST_CONFIDENCE,
): Passage[] {
  const sureness = ({ named, confidence }: PassageEntity) => (named ? 2 : (confidence ?? 1));
  const references = [...byPhrases(resolved), ...byPronouns(resolved)]
    .filter((reference) => sureness(reference) >= minConfidence)
    .sort((a, b) => a.start - b.start);
  return chunks.map(({ start, end }) => {
    const own = within(references, (span) => span, map.fromSource({ start, end }));
    const entities = [...groupBy(own, ({ name }) => name).values()]
      .filter((same) => same.some(({ suffices }) => suffices))
      .map((same) => same.reduce((best, other) => (sureness(other) > sureness(best) ? other : best)))
      .sort((a, b) => sureness(b) - sureness(a))
      .map(({ name, entity, named, confidence }) => ({ name, entity, named, confidence: rounded(confidence) }));
    return { start, end, entities };
  });
}

const isName = ({ kind, conjuncts }: Mention) => kind === "name" && !conjuncts;

function byPhrases({ language, chains, mentions = [], joins }: ResolvedText): Reference[] {
  const listed = new Set(chains.flatMap((chain) => chain.mentions));
  const once = mentions
    .filter((mention) => isName(mention) && !listed.has(mention))
    .map((mention): Reference => {
      const name = standaloneName(mention, language);
      return { ...placeOf(mention), name, entity: null, named: true, confidence: 1, suffices: true };
    });
  const repeated = chains.flatMap((chain) => {
    const firstName = chain.mentions.find(isName);
    const hasName = firstName !== undefined || chain.given?.name !== undefined;
    return chain.mentions.flatMap((mention) => {
      if (!isNounPhrase(mention) || mention.conjuncts) return [];
      const named = isName(mention) || (!hasName && !chain.parts);
      // A description that comes first was joined from the name's side.
      const joined = joins && (joins.get(mention) ?? joins.get(firstName ?? mention) ?? 1);
      const confidence = named ? 1 : (joined ?? null);
      return namesOf(chain, chains).map((own) => ({
        ...placeOf(mention),
        ...own,
        named,
        confidence,
        suffices: hasName,
      }));
    });
  });
  return [...once, ...repeated];
}

function byPronouns({ language, links, chains }: ResolvedText): Reference[] {
  const chainOf = new Map(chains.flatMap((chain) => chain.mentions.map((mention) => [mention, chain] as const)));
  const namesFor = (phrase: Mention) => {
    const chain = chainOf.get(phrase);
    return chain ? namesOf(chain, chains) : [{ name: standaloneName(phrase, language), entity: null }];
  };
  return links.flatMap((link) => {
    const runnersUp = link.alternatives.flatMap(({ antecedent, confidence }) =>
      confidence === null ? [] : namesFor(antecedent).map((own) => ({ ...own, confidence })),
    );
    const chosen = namesOf(link.chain, chains).map((own) => ({ ...own, confidence: link.confidence }));
    return [...chosen, ...runnersUp].map((own) => ({ ...placeOf(link.pronoun), ...own, named: false, suffices: true }));
  });
}

const placeOf = ({ head: { start, end } }: Mention): Span => ({ start, end });

/** A group is listed as its members. */
function namesOf(chain: Chain, chains: readonly Chain[]): Pick<PassageEntity, "name" | "entity">[] {
  const members = chain.parts?.flatMap((id) => chains[id] ?? []) ?? [chain];
  return members.flatMap(({ name, id }) => (name === null ? [] : { name, entity: id }));
}
